<!-- @component The public link: asking for it, what has come of that, and stopping it. -->
<script lang="ts">
  import type { Sharing } from '#generated/protocol';
  import { copyText } from '../lib/invite';
  import { t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import { inARow } from '../lib/words';
  import { currentTable } from '../net/current-table.svelte';
  import Icon from '../ui/Icon.svelte';
  import Marked from '../ui/Marked.svelte';

  const { sharing, share }: { sharing: Sharing; share: (wanted: boolean) => void } = $props();

  const table = currentTable();
  let command = $state<HTMLElement>();
  let isCopied = $state(false);

  async function copy(): Promise<void> {
    isCopied = command !== undefined && (await copyText(command));
  }
</script>

<section class="paper stack" aria-label={t('operator-sharing')}>
  <div class="stack" role="status">
    {#if sharing.state === 'off'}
      <h2>{t('operator-sharing-off')}</h2>
      <p>{t('operator-sharing-about')}</p>
    {:else if sharing.state === 'needs_program'}
      <h2>{t('operator-install')}</h2>
      <p>{t('operator-install-how')}</p>
      <code class="wraps" dir="ltr" translate="no" bind:this={command}>{sharing.command}</code>
    {:else if sharing.state === 'starting'}
      <h2>{t('operator-sharing-starting')}</h2>
      <p>{t('operator-sharing-testing')}</p>
    {:else if sharing.state === 'failing'}
      <h2>{t('operator-sharing-failing')}</h2>
      <p class="wraps" lang="en" dir="ltr">{sharing.trouble}</p>
      <small>{t('operator-sharing-retrying')}</small>
    {:else}
      <h2>{sharing.trouble ? t('operator-sharing-silent') : t('operator-sharing-open')}</h2>
      {#if sharing.trouble}<p class="wraps" lang="en" dir="ltr">{sharing.trouble}</p>{/if}
      <p class="wraps">
        <Marked text={t('operator-sharing-origin', { address: sharing.origin })} />
      </p>
      <small>
        {inARow([
          t('operator-sharing-terms', { carrier: sharing.carrier }),
          t('operator-sharing-awake'),
        ])}
      </small>
    {/if}
  </div>
  {#if sharing.state === 'off'}
    <button class="button go" onclick={() => share(true)}>{t('operator-share')}</button>
  {:else}
    {#if sharing.state === 'needs_program'}
      <button class="button go" onclick={copy}>
        <Icon name={isCopied ? 'tick' : 'copy'} size={18} />{isCopied
          ? t('operator-install-copied')
          : t('operator-install-copy')}
      </button>
    {:else if sharing.state === 'open'}
      <button
        class="button go"
        onclick={() => (table ? route.table(table.connection.code) : route.home())}
      >
        {table ? t('operator-send-link') : t('operator-pick-table')}
      </button>
    {/if}
    <button class="button" onclick={() => share(false)}>{t('operator-sharing-stop')}</button>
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
