<script lang="ts">
  import type { Refusal } from '#generated/engine';
  import type { Invitation } from '#generated/protocol';
  import { isolate, list } from '../lib/words';
  import { api, Refused } from '../net/api';
  import Dock from '../ui/Dock.svelte';
  import type { Game } from '../ui/game';
  import Lamp from '../ui/Lamp.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import Screen from '../ui/Screen.svelte';
  import Unreachable from '../ui/Unreachable.svelte';

  interface Props {
    invitation: Invitation;
    game: Game;
    onenter: (how: 'player' | 'spectator') => void;
  }

  const { invitation, game, onenter }: Props = $props();

  const MEANWHILE = 'Join to watch and talk, and get first call on the next match.';
  const ASKS_EVERY_MS = 2000;
  /** Answers that asking again may change. */
  const PASSING = ['not_let_in', 'unreachable', 'unavailable', 'database_away'];

  const players = $derived(invitation.players.map(isolate));
  const isGuarded = $derived(players.length === 0);
  let asking = $state(false);
  let isWaiting = $state(false);
  let obstacle = $derived<Refusal | null>(invitation.obstacle);
  const canOnlyWatch = $derived(!isGuarded && obstacle?.key === 'table_full.regulars');
  const news = $derived.by(() => {
    if (isWaiting) return 'Waiting for someone at the table to let you in. Keep this page open.';
    if (obstacle?.code === 'match_under_way') return `A match is under way. ${MEANWHILE}`;
    return obstacle?.key === 'table_full' ? `This game is full. ${MEANWHILE}` : obstacle?.message;
  });

  async function enter(): Promise<void> {
    if (canOnlyWatch) return onenter('spectator');
    try {
      await api.sit(invitation.code);
      onenter('player');
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.code === 'not_let_in') isWaiting = true;
      else if (isWaiting && PASSING.includes(error.code)) return;
      else if (isWaiting || error.code === 'table_full') [obstacle, isWaiting] = [error, false];
      else throw error;
    }
  }

  $effect(() => {
    const again = isWaiting ? setInterval(() => void enter(), ASKS_EVERY_MS) : undefined;
    return () => clearInterval(again);
  });
</script>

<Screen>
  <div class="page stack">
    <Lamp />
    <div class="paper stack centred wraps" style:background={game.tint}>
      {#if isGuarded}
        <h2>This table is for its regulars</h2>
      {:else}
        <div class="art"><game.Art /></div>
        <h2>{players[0]} invites you to play <span>{game.name}</span></h2>
        <small>
          At {invitation.name ? isolate(invitation.name) : 'the table'}: {list(players)}
        </small>
      {/if}
      {#if invitation.team}<small>
          It counts for the team <b><bdi>{invitation.team}</bdi></b>.
        </small>{/if}
      {#if news}<p role="status"><b>{news}</b></p>{/if}
    </div>
    {#if isGuarded}
      <small class="centred">
        Played here on another phone? Once you are in, pick “I had a seat here” from the menu.
      </small>
    {:else if invitation.away.length > 0 || invitation.status === 'playing'}
      <button class="aside" onclick={() => (asking = true)}>I had a seat here</button>
    {/if}
  </div>
  <Dock>
    {#if !isWaiting && obstacle?.code !== 'turned_away'}
      <NameForm verb={canOnlyWatch ? 'Watch' : isGuarded ? 'Ask to join' : 'Join'} then={enter} />
    {/if}
  </Dock>
</Screen>

{#if asking}
  {#await import('../lobby/AskForSeat.svelte') then { default: AskForSeat }}
    <AskForSeat
      code={invitation.code}
      onseated={() => onenter('player')}
      onclose={() => (asking = false)}
    />
  {:catch}
    <Unreachable onclose={() => (asking = false)} />
  {/await}
{/if}

<style>
  .paper {
    padding: 24px 20px;
  }

  .art {
    --card: 64px;
    margin-bottom: 10px;
  }

  h2 span {
    white-space: nowrap;
  }

  small {
    color: var(--ink);
    font-size: 0.9375rem;
  }
</style>
