<script lang="ts">
  import type { Seat } from '#generated/engine';
  import { t } from '../../lib/messages.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Faces from './Faces.svelte';
  import type { UnoMatch } from './play.svelte';

  const { match, seat, cry }: { match: UnoMatch; seat: Seat; cry: { text: string } | undefined } =
    $props();

  const view = $derived(match.view);
  const info = $derived(match.around.seats[seat]);
  const onTurn = $derived(!view.result && match.awaiting.includes(seat));
  const cards = $derived(view.cards[seat] ?? 0);
  const backs = $derived(view.backs?.hands[seat]);

  let element: HTMLElement;
  $effect(() => {
    if (onTurn && view.backs) element.scrollIntoView({ block: 'nearest' });
  });
</script>

<li class={backs ? 'well as-row' : 'as-token'} aria-current={onTurn} bind:this={element}>
  <span class="face" data-place="seat-{seat}">
    <Avatar seat={info} />
    {#key cry}{#if cry}<span class="tag cry" dir="auto" aria-hidden="true">
          {cry.text}
        </span>{/if}{/key}
  </span>
  <span class="who">
    <b class="clipped"><bdi>{info?.name}</bdi></b>
    {#if view.left?.includes(seat)}
      <small>{t('uno-seat-left')}</small>
    {:else}
      {const called = $derived(view.called?.includes(seat))}
      <span
        class={['tag count', { on: called }]}
        role="img"
        aria-label={called
          ? t('uno-cards-called', { count: cards })
          : t('uno-cards', { count: cards })}
      >
        {#if called}{t('uno-call')}{:else}<Icon name="hand" size="0.95em" />{/if}
        {cards}
      </span>
    {/if}
  </span>
  {#if backs}<span class="backs">
      <span class="spoken">{t('uno-backs')}</span>
      <Faces faces={backs} side={view.side === 'dark' ? 'light' : 'dark'} />
    </span>{/if}
</li>

<style>
  .face {
    position: relative;
    flex: none;
    border-radius: 50%;
  }

  [aria-current='true'] .face {
    box-shadow:
      0 0 0 2px var(--felt),
      0 0 0 5px var(--paper),
      0 0 18px 6px #fff5;
  }

  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
  }

  .who b {
    max-width: 100%;
    font-size: 0.875em;
  }

  .count {
    gap: 3px;
    padding: 1px 7px;
    font-size: 0.875em;
  }

  .as-token {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 3px;
    flex: 0 1 auto;
    width: var(--seat, 68px);
    padding: 2px 1px;
  }

  .as-token .who {
    justify-items: center;
    width: 100%;
  }

  .as-row {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 5px 6px 5px 10px;
  }

  .as-row .who {
    flex: 0 0 68px;
    justify-items: start;
  }

  .backs {
    --card: 26px;
    flex: 1;
    justify-content: end;
  }

  /* Two to a row on a phone, with the backs beneath the name. */
  :global(.crowded) > :global(ul) > .as-row {
    --avatar: 13px;
    flex-wrap: wrap;
    align-content: start;
    gap: 3px 8px;
    padding: 4px 5px;

    .who {
      display: flex;
      flex: 1;
      align-items: center;
      justify-content: space-between;
    }

    .backs {
      --card: 20px;
      flex-basis: 100%;
      justify-content: start;
    }
  }

  .cry {
    position: absolute;
    top: 15%;
    left: 50%;
    z-index: 1;
    background: var(--error);
    opacity: 0;
    translate: -50%;
    animation: cry 1.8s;
  }

  @keyframes cry {
    8%,
    80% {
      opacity: 1;
    }
  }

  @media (min-width: 720px) and (min-height: 560px) {
    .as-token {
      --avatar: 26px;
      width: 150px;
      font-size: 1.2rem;
    }
  }

  @media (max-width: 719px) and (min-height: 780px) {
    .as-token {
      --avatar: 22px;
      font-size: 1.0625rem;
    }
  }

  @media (max-height: 700px) {
    li {
      --avatar: 15px;
    }

    .backs {
      --card: 22px;
    }

    .as-token {
      gap: 1px;
      font-size: 0.9rem;
    }
  }
</style>
