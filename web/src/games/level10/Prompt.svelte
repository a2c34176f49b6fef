<!-- @component Whose turn it is, how far they have got, and what just happened. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import Marked from '../../ui/Marked.svelte';
  import type { Turn } from './turn.svelte';
  import { lastMove } from './words';

  const { turn }: { turn: Turn } = $props();

  const match = $derived(turn.match);
  const view = $derived(match.view);
  const step = $derived.by(() => {
    if (match.around.isPaused) return '';
    if (turn.stage === 'draw') return t('level10-step-draw');
    if (turn.stage === 'play' && turn.me?.laid_down) return t('level10-step-add');
    if (turn.stage === 'play')
      return turn.offered('lay_down').length > 0
        ? t('level10-step-lay-down')
        : t('level10-step-discard');
    if (view.turn === null) return '';
    if (match.around.seats[view.turn]?.stand_in) return t('level10-step-stand-in');
    if (!match.around.seats[view.turn]?.online) return t('level10-step-away');
    return view.stage === 'draw' ? t('level10-step-not-drawn') : t('level10-step-drawn');
  });
</script>

<div class="prompt centred" aria-live="polite">
  {#if match.around.isPaused}
    <h2>{t('level10-prompt-paused')}</h2>
  {:else if turn.stage}
    <h2 class="lit">{t('level10-prompt-your-turn')}</h2>
  {:else if view.turn !== null}
    <h2 class="row centred theirs" aria-atomic="true">
      <Marked text={t('level10-prompt-their-turn', { name: match.name(view.turn) })}>
        {#snippet mark(name)}<span class="clipped">{name}</span>{/snippet}
      </Marked>
    </h2>
  {/if}
  <p>{step}</p>
  <small class="wraps">{lastMove(match.history, (seat) => match.who(seat))}</small>
</div>

<style>
  .prompt {
    flex: 0 1 300px;
  }

  /* Only the name gives way, and the spaces beside it are kept. */
  .theirs {
    gap: 0;
    white-space: pre;
  }

  p {
    font-size: 0.9375rem;
  }

  small {
    min-height: 2.5em;
    margin-top: 3px;
  }

  @media (min-width: 720px) and (min-height: 560px) {
    h2 {
      font-size: 1.875rem;
    }

    p {
      font-size: 1.125rem;
    }

    small {
      font-size: 0.9375rem;
    }
  }

  :global(.tv) .prompt {
    flex-basis: 380px;

    h2 {
      color: var(--lamp);
      font-size: 1.875rem;
    }

    p,
    small {
      font-size: 1.0625rem;
    }
  }
</style>
