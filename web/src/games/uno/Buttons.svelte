<!-- @component UNO! and Caught! keep to the corners, so a thumb can find them without looking. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import { colourName } from '../../ui/hues';
  import { costOf } from './penalty';
  import type { Hand } from './play.svelte';

  const { hand }: { hand: Hand } = $props();

  const match = $derived(hand.match);
  const { penalty, hand: cards, called } = $derived(match.view);
  const hasCalled = $derived(match.seat !== null && called?.includes(match.seat));
  const shouldCall = $derived(hand.may('call') && (cards.length === 1 || hand.canPlay));
  const main = $derived((['take', 'pass'] as const).find((type) => hand.may(type)) ?? 'draw');
  const label = $derived.by(() => {
    if (main === 'take' && penalty) return t('uno-take', costOf(match.view));
    return main === 'pass' ? t('uno-pass') : t('uno-draw');
  });
</script>

<div class="buttons">
  {#if hand.may('challenge') && penalty?.claim}
    <button class="button challenge" onclick={() => hand.act({ type: 'challenge' })}>
      <span class="wraps">
        {t('uno-challenge')}<small>
          {t('uno-challenge-hint', {
            name: match.name(penalty.claim[0]),
            colour: colourName(penalty.claim[1]),
          })}
        </small>
      </span>
    </button>
  {/if}
  <button
    class={['button', { go: shouldCall }]}
    disabled={!hand.may('call')}
    onclick={() => hand.act({ type: 'call' })}
  >
    {hasCalled ? t('uno-call-made') : t('uno-call')}
  </button>
  <button
    class={['button main', { go: !hand.canPlay }]}
    disabled={!hand.may(main)}
    onclick={() => hand.act({ type: main })}
  >
    {label}
  </button>
  <button class="button" disabled={!hand.may('catch')} onclick={() => hand.act({ type: 'catch' })}>
    {t('uno-catch')}
  </button>
</div>

<style>
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    width: 100%;
    max-width: 560px;
    margin: auto;
  }

  .buttons .button {
    flex: 1 0;
    min-width: min-content;
    padding: 0 4px;
    line-height: 1.1;
  }

  .buttons .main {
    flex-grow: 1.5;
  }

  .buttons .challenge {
    flex-basis: 100%;
    min-height: var(--tap);
    padding: 4px;
  }
</style>
