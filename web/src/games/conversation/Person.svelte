<script lang="ts">
  import type { Acquaintance } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import { explain } from '../../net/refusals';
  import Passage from '../../ui/Passage.svelte';
  import Head from './Head.svelte';
  import Marks from './Marks.svelte';

  const { who, ontalk }: { who: Acquaintance; ontalk: (() => void) | undefined } = $props();

  const standing = $derived(
    who.patience === 0
      ? t('conversation-person-estranged')
      : `${t('conversation-person-bond', { bond: who.bond })} · ${t('conversation-person-patience', { count: who.patience })}`,
  );
</script>

<div class={['row', { estranged: who.patience === 0 }]}>
  <Head id={who.id} />
  <div class="grow">
    <div class="row"><b>{who.name}</b><Marks symbols={who.symbols} main={who.main} /></div>
    <small class="row facts">
      <span>{standing}</span>
      <span class="grow clipped">· <Passage text={who.trade} /></span>
    </small>
  </div>
  {#if ontalk}
    <button
      class="button go"
      aria-label={t('conversation-person-talk-with', { name: who.name })}
      onclick={ontalk}
    >
      {t('conversation-person-talk')}
    </button>
  {:else if who.talked && !who.no_talk}
    <small>{t('conversation-person-talked')}</small>
  {/if}
</div>
{#if who.no_talk && who.patience > 0}<small>{explain(who.no_talk)}</small>{/if}

<style>
  div {
    --button-height: var(--tap);
  }

  /* Where room is short, the trade gives way first. */
  .facts {
    gap: 0.25em;
  }

  .estranged {
    filter: grayscale(1);
  }
</style>
