<script lang="ts">
  import type { RoundResult } from '#generated/level10';
  import { t } from '../../lib/messages.svelte';
  import Fan from '../../ui/Fan.svelte';
  import Marked from '../../ui/Marked.svelte';
  import ReadyDock from '../../ui/ReadyDock.svelte';
  import Card from './Card.svelte';
  import { needsInFull } from './needs';
  import { headline, verdict } from './results';
  import Standings from './Standings.svelte';
  import type { Level10Match } from './turn.svelte';

  const MAX_FANNED = 7;

  const { match, result }: { match: Level10Match; result: RoundResult } = $props();

  const view = $derived(match.view);
  const me = $derived(view.players.find((player) => player.seat === match.seat));
  const fanned = $derived(
    result.groups
      .filter(({ owner }) => owner === result.went_out)
      .flatMap(({ cards }) => cards)
      .slice(0, MAX_FANNED),
  );
</script>

<div class="page stack">
  <header class="centred">
    {#if fanned.length > 0}
      <div class="fan">
        <Fan cards={fanned} degrees={6}>{#snippet card(face)}<Card card={face} />{/snippet}</Fan>
      </div>
    {/if}
    <h1 class="wraps">{headline(match, result)}</h1>
    <small>{verdict(match, result)}</small>
  </header>
  <Standings {match} />
</div>

<ReadyDock
  {match}
  round={view.round + 1}
  playOff={view.play_off}
  onready={() => match.act({ type: 'ready' })}
>
  {#if me?.status === 'playing'}<Marked
      text={t('level10-next-needs', { needs: needsInFull(me.needs) })}
    />{/if}
</ReadyDock>

<style>
  .fan {
    --card: 42px;
    padding: 8px 0 26px;
  }

  header small {
    font-size: 0.9375rem;
  }

  @media (max-height: 760px) {
    .fan {
      display: none;
    }
  }

  @media (max-height: 420px) {
    header {
      display: none;
    }
  }
</style>
