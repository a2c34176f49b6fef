<script lang="ts">
  import type { Refusal } from '#generated/engine';
  import type { Absentee, Invitation } from '#generated/protocol';
  import { isolate, t } from '../lib/messages.svelte';
  import { route } from '../lib/route.svelte';
  import { inARow, list } from '../lib/words';
  import { api } from '../net/api';
  import { explain, Refused } from '../net/refusals';
  import { profile } from '../net/profile.svelte';
  import Dock from '../ui/Dock.svelte';
  import type { Game } from '../ui/game';
  import Lamp from '../ui/Lamp.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import Marked from '../ui/Marked.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import Screen from '../ui/Screen.svelte';
  import Unreachable from '../ui/Unreachable.svelte';

  interface Props {
    invitation: Invitation;
    game: Game;
    onenter: (how: 'player' | 'spectator') => void;
  }

  const { invitation, game, onenter }: Props = $props();

  const ASKS_EVERY_MS = 2000;
  /** Answers that asking again may change. */
  const PASSING = ['not_let_in', 'unreachable', 'unavailable', 'database_away'];

  const players = $derived(invitation.players.map(isolate));
  const isGuarded = $derived(players.length === 0);
  let asking = $state.raw<{ picked?: Absentee }>();
  const mayBeReturning = $derived(isGuarded || invitation.away.length > 0);
  let hasNoticedNamesake = false;
  let isWaiting = $state(false);
  let obstacle = $derived<Refusal | null>(invitation.obstacle);
  const canOnlyWatch = $derived(!isGuarded && obstacle?.key === 'table_full.regulars');
  const news = $derived.by(() => {
    if (isWaiting) return t('join-waiting');
    if (obstacle?.code === 'match_under_way')
      return inARow([t('join-under-way'), t('join-meanwhile')]);
    if (obstacle?.key === 'table_full') return inARow([t('join-full'), t('join-meanwhile')]);
    return obstacle && explain(obstacle);
  });

  async function enter(): Promise<void> {
    // Someone who types their old name means to be who they were. If not, a second tap joins.
    const picked = invitation.away.find(
      ({ name }) => name.toLowerCase() === profile.name?.toLowerCase(),
    );
    if (picked && !hasNoticedNamesake)
      return void ([asking, hasNoticedNamesake] = [{ picked }, true]);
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

  function signIn(): void {
    if (isWaiting) api.withdrawClaim(invitation.code).catch(() => undefined);
    route.go(`/sign-in/${invitation.code}`);
  }

  $effect(() => {
    const again = isWaiting ? setInterval(() => void enter(), ASKS_EVERY_MS) : undefined;
    return () => clearInterval(again);
  });
</script>

<Screen>
  <div class={['page stack', { returning: mayBeReturning }]}>
    <div class="lamp"><Lamp>{#snippet corner()}<LanguageSwitch />{/snippet}</Lamp></div>
    <div class="paper stack centred wraps" style:background={game.tint}>
      {#if isGuarded}
        <h2>{t('join-regulars-only')}</h2>
      {:else}
        <div class="art"><game.Art /></div>
        <h2>
          <Marked text={t('join-invites', { name: players[0] ?? '', game: game.name })}>
            {#snippet mark(name)}<span>{name}</span>{/snippet}
          </Marked>
        </h2>
        <small>
          {invitation.name
            ? t('join-players-at', { table: invitation.name, names: list(players) })
            : t('join-players', { names: list(players) })}
        </small>
      {/if}
      {#if invitation.team}<small>
          <Marked text={t('join-team', { team: invitation.team })} />
        </small>{/if}
      {#if news}<p role="status"><b>{news}</b></p>{/if}
    </div>
    {#if isGuarded}
      <small class="centred">{t('join-returning-type')}</small>
    {:else if invitation.away.length > 0}
      <div class="chips" role="group" aria-label={t('join-returning')}>
        <small class="centred">{t('join-returning-tap')}</small>
        {#each invitation.away as picked (picked.key)}
          <button class="chip wraps" onclick={() => (asking = { picked })}>
            <bdi>{picked.name}</bdi>
          </button>
        {/each}
      </div>
    {:else if invitation.status === 'playing'}
      <button class="aside" onclick={() => (asking = {})}>{t('join-had-seat')}</button>
    {/if}
    {#if mayBeReturning || profile.name === null}
      <button class="aside" onclick={signIn}>{t('join-sign-in')}</button>
    {/if}
  </div>
  <Dock>
    {#if !isWaiting && obstacle?.code !== 'turned_away'}
      <NameForm
        verb={canOnlyWatch ? t('join-watch') : isGuarded ? t('join-ask') : t('join-join')}
        then={enter}
      />
    {/if}
  </Dock>
</Screen>

{#if asking}
  {#await import('../lobby/AskForSeat.svelte') then { default: AskForSeat }}
    <AskForSeat
      code={invitation.code}
      picked={asking.picked}
      onseated={() => onenter('player')}
      onclose={() => (asking = undefined)}
    />
  {:catch}
    <Unreachable onclose={() => (asking = undefined)} />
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

  /* The names must be in sight. */
  @media (max-height: 800px) {
    .returning {
      padding-top: 12px;
    }

    .returning :is(.lamp, .art) {
      display: none;
    }

    .returning .paper {
      padding: 14px;
    }
  }

  h2 span {
    white-space: nowrap;
  }

  .chips {
    justify-content: center;
  }

  .chips small {
    width: 100%;
  }

  .paper small {
    color: var(--ink);
    font-size: 0.9375rem;
  }
</style>
