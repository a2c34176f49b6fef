<!-- @component What a transfer link opens. It takes a tap, because chat apps fetch links. -->
<script lang="ts">
  import type { TransferPage } from '#generated/protocol';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { accountApi } from '../net/account';
  import { profile } from '../net/profile.svelte';
  import Dock from '../ui/Dock.svelte';
  import Lamp from '../ui/Lamp.svelte';
  import Screen from '../ui/Screen.svelte';

  const {
    transfer,
    secret,
    code,
  }: { transfer: TransferPage; secret: string; code: string | undefined } = $props();

  const submission = new Submission();

  async function goOn(): Promise<void> {
    if (!transfer.yours) await accountApi.redeem(secret);
    await profile.checkCookie();
    route.replace(code ? `/join/${encodeURIComponent(code)}` : '/');
  }
</script>

<Screen>
  <div class="page stack">
    <Lamp />
    <div class="paper stack centred wraps">
      {#if transfer.yours}
        <h2>This browser is yours already</h2>
        <p>Open the link on your other device.</p>
      {:else}
        <h2>Go on here as <bdi>{transfer.name}</bdi>?</h2>
        <p>This browser gets your seats, teams and history. Your other devices keep them too.</p>
        {#if profile.name !== null}
          <p>
            <b>It stops being <bdi>{profile.name}</bdi>.</b> Unless that profile has a key or another
            device, its seats and history are out of reach for good.
          </p>
        {/if}
      {/if}
    </div>
  </div>
  <Dock>
    <button class="button go" onclick={() => submission.run(goOn)}>
      {transfer.yours ? 'Go back' : 'Yes, that is me'}
    </button>
    {#if !transfer.yours}<button class="button" onclick={() => route.replace('/')}>No</button>{/if}
  </Dock>
</Screen>
