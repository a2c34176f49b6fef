<script lang="ts">
  import type { TalkView } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Farewell } from './talk.svelte';

  const { talk, farewell }: { talk: TalkView; farewell: Farewell | null } = $props();

  // It describes the row on show, which may be one that has just ended.
  const sequence = $derived(talk.concordances - Number(farewell?.kind === 'concordance'));
  const goal = $derived(talk.lengths[sequence]);
  const linked = $derived(
    (farewell?.kept ?? talk.row.length) - 1 - Number(farewell?.kind === 'discordance'),
  );
</script>

<div class="row progress">
  <div class="grow">
    <b>
      {goal === undefined
        ? t('conversation-all-linked')
        : t('conversation-linked', { count: linked, goal })}
    </b>
    <small>
      {t('conversation-sequence', {
        number: Math.min(sequence + 1, talk.lengths.length),
        total: talk.lengths.length,
      })}
    </small>
  </div>
  <small>
    {t('conversation-discord', { count: talk.discordances, limit: talk.discord_limit })}
  </small>
  {#each { length: talk.discord_limit }, index (index)}
    <i class={{ spent: index < talk.discordances }}><Icon name="close" size={12} /></i>
  {/each}
</div>

<style>
  .progress {
    flex: none;
    gap: 6px;
    padding: 8px 4px 0;
  }

  i {
    padding: 3px;
    border: 1.5px solid var(--line);
    border-radius: 50%;
    color: transparent;
  }

  .spent {
    background: var(--error);
    color: inherit;
  }
</style>
