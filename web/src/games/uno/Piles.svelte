<!-- @component The deck and the top card, inside a ring that shows the direction of play. -->
<script lang="ts">
  import { t } from '../../lib/messages.svelte';
  import { capitalize } from '../../lib/words';
  import CardBack from '../../ui/CardBack.svelte';
  import { colourName, inkOn, paint } from '../../ui/hues';
  import Icon from '../../ui/Icon.svelte';
  import Card from './Card.svelte';
  import { HUNT } from './faces';
  import { faceName } from './names';
  import type { UnoMatch } from './play.svelte';

  const { match }: { match: UnoMatch } = $props();

  const view = $derived(match.view);
  const count = $derived(view.piles[0]);
  const drawing = $derived(match.actions.find(({ type }) => type === 'draw' || type === 'take'));
  /** The card played before this one, which lies beneath while the next glides in. */
  const beneath = $derived.by(() => {
    const sinceFlip = match.history.slice(
      match.history.findLastIndex(({ type }) => type === 'flipped' || type === 'dealt') + 1,
    );
    return sinceFlip.filter((event) => event.type === 'played').at(-2)?.card;
  });
</script>

<div class="centre ltr">
  <div class={['ring', { anticlockwise: !view.clockwise }]} aria-hidden="true">
    {#each ['north', 'east', 'south', 'west'] as point (point)}
      <svg class={point} viewBox="-11 -11 22 22">
        <path d="M-9-10 11 0-9 10-4 0z" fill="currentColor" />
      </svg>
    {/each}
  </div>
  <div class="piles">
    <button
      class="deck"
      aria-label={view.backs?.deck
        ? t('uno-deck-with-back', { count, card: faceName(view.backs.deck) })
        : t('uno-deck', { count })}
      disabled={!drawing}
      onclick={() => drawing && match.act(drawing)}
    >
      <span class="card" data-place="deck">
        {#if view.backs?.deck}<Card
            face={view.backs.deck}
            side={view.side === 'dark' ? 'light' : 'dark'}
          />{:else}<CardBack />{/if}
      </span>
      <small dir="auto">{t('uno-deck-count', { count })}</small>
    </button>
    <div class="discard">
      {#if beneath}<span class="beneath"><Card face={beneath} side={view.side} /></span>{/if}
      <span
        class="top"
        data-place="discard"
        role="img"
        aria-label={t('uno-top-card', { card: faceName(view.top) })}
      >
        <Card face={view.top} side={view.side} />
      </span>
      {#if view.color}
        <span class="tag" style:background={paint(view.color)} style:color={inkOn(view.color)}>
          <Icon name={view.color} size="1em" />{capitalize(colourName(view.color))}
        </span>
      {:else}
        <span class="tag">{t('uno-no-colour')}</span>
      {/if}
      {#if view.penalty}
        {#key view.penalty.amount}
          <b class="penalty">
            {#if view.penalty.amount > 0}+{view.penalty.amount}{/if}
            {#if view.penalty.kind === HUNT}<Icon name="hunt" size="0.9em" />{/if}
          </b>
        {/key}
      {/if}
    </div>
  </div>
</div>

<style>
  .centre {
    position: relative;
    flex: 1;
    container-type: size;
  }

  .ring,
  .piles {
    --card: clamp(46px, min(36 * var(--cqh), 27 * var(--cqw)), 116px);
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
  }

  .ring {
    width: min(100 * var(--cqw) - 24px, var(--card) * 4);
    height: min(100 * var(--cqh) - 14px, var(--card) * 2.7);
    border: 2px solid var(--line);
    border-radius: 999px;
    background: #ffffff0d;
    transition: scale var(--slow) var(--ease);
  }

  .anticlockwise {
    scale: -1 1;
  }

  .ring svg {
    position: absolute;
    width: clamp(14px, var(--card) / 3.6, 26px);
    translate: -50% -50%;
  }

  .north {
    inset: -1px auto auto 50%;
  }

  .east {
    inset: 50% auto auto calc(100% + 1px);
    rotate: 90deg;
  }

  .south {
    inset: calc(100% + 1px) auto auto 50%;
    rotate: 180deg;
  }

  .west {
    inset: 50% auto auto -1px;
    rotate: 270deg;
  }

  .piles {
    display: flex;
    align-items: end;
    gap: calc(var(--card) / 4);
    width: max-content;
  }

  .deck {
    --whole: var(--card);
    text-align: center;
    white-space: nowrap;
  }

  .deck .card {
    --card: max(44px, var(--whole) * 0.8);
    display: block;
    margin-bottom: 9px;
    border-radius: 12% / 8.5%;
    box-shadow:
      0 2px #cdbf9f,
      0 3px #0006,
      0 5px #cdbf9f,
      0 7px 10px #0007;
  }

  .deck:enabled .card {
    box-shadow: var(--glow);
  }

  .discard {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 6px;
    min-width: 78px;
  }

  .discard .tag {
    padding: 2px 8px;
  }

  .beneath {
    position: absolute;
    rotate: -11deg;
  }

  .top {
    rotate: 4deg;
  }

  .penalty {
    position: absolute;
    top: -0.5em;
    left: calc(50% + var(--card) * 0.28);
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 2em;
    height: 2em;
    padding: 0 0.2em;
    border: 3px solid;
    border-radius: 1em;
    background: var(--error);
    font-size: max(18px, var(--card) / 2.8);
    rotate: 8deg;
    animation: land var(--move) var(--ease);
  }

  @keyframes land {
    from {
      scale: 1.8;
    }
  }
</style>
