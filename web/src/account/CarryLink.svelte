<!-- @component What a transfer link opens. It takes a tap, because chat apps fetch links. -->
<script lang="ts">
  import type { TransferPage } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { Submission } from '../lib/notice.svelte';
  import { route } from '../lib/route.svelte';
  import { accountApi } from '../net/account';
  import { profile } from '../net/profile.svelte';
  import Dock from '../ui/Dock.svelte';
  import Lamp from '../ui/Lamp.svelte';
  import Marked from '../ui/Marked.svelte';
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
        <h2>{t('account-arrive-already')}</h2>
        <p>{t('account-arrive-elsewhere')}</p>
      {:else}
        <h2>{t('account-arrive-as', { name: transfer.name })}</h2>
        <p>{t('account-arrive-effect')}</p>
        {#if profile.name !== null}
          <p><Marked text={t('account-arrive-warning', { name: profile.name })} /></p>
        {/if}
      {/if}
    </div>
  </div>
  <Dock>
    <button class="button go" onclick={() => submission.run(goOn)}>
      {transfer.yours ? t('account-arrive-back') : t('account-arrive-yes')}
    </button>
    {#if !transfer.yours}<button class="button" onclick={() => route.replace('/')}>
        {t('account-arrive-no')}
      </button>{/if}
  </Dock>
</Screen>
