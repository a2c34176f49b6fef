<!-- @component The public link: asking for it, what has come of that, and stopping it. -->
<script lang="ts">
  import type { Carrier, Sharing } from '#generated/protocol';
  import { copyText } from '../lib/invite';
  import { route } from '../lib/route.svelte';
  import { currentTable } from '../net/current-table.svelte';
  import Icon from '../ui/Icon.svelte';

  const { sharing, share }: { sharing: Sharing; share: (wanted: boolean) => void } = $props();

  const TERMS: Record<Carrier, string> = {
    tailscale:
      'Tailscale carries the traffic, and cannot read it. This address lasts, so next week’s link is the same.',
    cloudflare:
      'Cloudflare carries the traffic, and can read it. The address is new each time that you share, and can change after a long break, so send the link again then. People get their places back by name.',
  };

  const table = currentTable();
  let command = $state<HTMLElement>();
  let isCopied = $state(false);

  async function copy(): Promise<void> {
    isCopied = command !== undefined && (await copyText(command));
  }
</script>

<section class="paper stack" aria-label="Sharing">
  <div class="stack" role="status">
    {#if sharing.state === 'off'}
      <h2>Only your own network can join</h2>
      <p>
        Parlor can get a public link, through Tailscale if you use its Funnel, and otherwise through
        Cloudflare. People still need your table’s invitation.
      </p>
    {:else if sharing.state === 'needs_program'}
      <h2>One thing to install</h2>
      <p>
        Sharing needs Cloudflare’s free program. Open Terminal on the computer that runs Parlor,
        paste this in, and press Enter. Parlor then carries on by itself.
      </p>
      <code class="wraps" translate="no" bind:this={command}>{sharing.command}</code>
    {:else if sharing.state === 'starting'}
      <h2>Getting a link…</h2>
      <p>Parlor tries it before anyone is sent there.</p>
    {:else if sharing.state === 'failing'}
      <h2>Sharing is not working</h2>
      <p class="wraps">{sharing.trouble}</p>
      <small>Parlor keeps trying.</small>
    {:else}
      <h2>{sharing.trouble ? 'The link is not answering' : 'Anyone you invite can join'}</h2>
      {#if sharing.trouble}<p class="wraps">{sharing.trouble}</p>{/if}
      <p class="wraps">Invitations and QR codes now start with <b>{sharing.origin}</b></p>
      <small>{TERMS[sharing.carrier]} Keep this computer awake while you play.</small>
    {/if}
  </div>
  {#if sharing.state === 'off'}
    <button class="button go" onclick={() => share(true)}>Invite someone far away</button>
  {:else}
    {#if sharing.state === 'needs_program'}
      <button class="button go" onclick={copy}>
        <Icon name={isCopied ? 'tick' : 'copy'} size={18} />{isCopied ? 'Copied' : 'Copy it'}
      </button>
    {:else if sharing.state === 'open'}
      <button
        class="button go"
        onclick={() => (table ? route.table(table.connection.code) : route.home())}
      >
        {table ? 'Send my table’s link' : 'Pick a table, and send its link'}
      </button>
    {/if}
    <button class="button" onclick={() => share(false)}>Stop sharing</button>
  {/if}
</section>

<style>
  code {
    padding: 10px;
    border-radius: 10px;
    background: #0001;
    font-size: 0.8125rem;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
