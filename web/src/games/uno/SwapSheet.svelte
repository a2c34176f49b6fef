<script lang="ts">
  import type { Seat } from '#generated/engine';
  import { t } from '../../lib/messages.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { Question, UnoMatch } from './play.svelte';

  const { match, question }: { match: UnoMatch; question: Question<Seat> } = $props();
</script>

<Sheet title={t('uno-swap-title')} onclose={() => question.cancel?.()}>
  <div class="well">
    {#each question.options as { value: seat, choose } (seat)}
      <button class="item" onclick={choose}>
        <Avatar seat={match.around.seats[seat]} />
        <b class="grow wraps">{match.name(seat)}</b>
        <small>{t('uno-cards', { count: match.view.cards[seat] ?? 0 })}</small>
      </button>
    {/each}
  </div>
</Sheet>
