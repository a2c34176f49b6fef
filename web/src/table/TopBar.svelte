<script lang="ts">
  import { isolate, t } from '../lib/messages.svelte';
  import { muted, toggleSound } from '../lib/sound.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import type { Game, GameScreens } from '../ui/game';
  import Icon from '../ui/Icon.svelte';
  import Opening from '../ui/Opening.svelte';
  import Unreachable from '../ui/Unreachable.svelte';
  import { coloursOf } from '../ui/teams';
  import Nudge from './Nudge.svelte';

  interface Props {
    table: LiveTable;
    game: Game;
    screens: GameScreens;
    hasTotals: boolean;
  }

  const { table, game, screens, hasTotals }: Props = $props();

  const SLOW_MS = 2000;
  const unanswered = $derived(table.match?.pending[0] ?? table.connection.commands.oldest);
  let isSlow = $state(false);
  $effect(() => {
    isSlow = false;
    const timer = unanswered ? setTimeout(() => (isSlow = true), SLOW_MS) : undefined;
    return () => clearTimeout(timer);
  });

  let menuOpen = $state(false);
  const openTalk = (): void => void (table.chat.opened = 'to-read');
  const mayHint = $derived(table.info?.hints && table.isMyTurn);
  const { voice } = $derived(table);
  const isCutOff = $derived([...(voice.call?.routes.values() ?? [])].includes('lost'));
  const situation = $derived(
    table.match
      ? screens.situation(table.match.view)
      : isolate(table.info?.name ?? '') ||
          (table.phone.latest ? t('table-passing-phone') : t('table-waiting-for-everyone')),
  );

  const { holder, latest } = $derived(table.phone);
  const mayHide = $derived(
    holder !== null && (!table.isMyTurn || latest?.ready !== undefined || !table.connection.isUp),
  );
  const mayUndo = $derived(table.match?.message.may_take_back?.includes(table.match.seat ?? -1));
  const isWatching = $derived(
    table.info?.you === null &&
      (table.match ? table.match.seat === null && !latest?.sharing : !table.me),
  );
  const team = $derived(coloursOf(table.info?.seats[table.match?.seat ?? -1]?.team));
</script>

<header class="row">
  <button class="icon-button" aria-label={t('table-menu')} onclick={() => (menuOpen = true)}>
    <Icon name="menu" />
  </button>
  {#if !table.isSolo}<div class="side">
      <Nudge {table} />{#if mayHide}<button
          class="icon-button labelled"
          disabled={table.match?.busy && table.connection.isUp}
          onclick={() => table.passPhone(null)}
        >
          <Icon name="lock" size={20} />{t('table-hide')}
        </button>{:else if mayHint}<button
          class="icon-button labelled"
          onclick={() => table.send({ type: 'hint' })}
        >
          <Icon name="bulb" size={20} />{t('table-hint')}
        </button>{/if}
    </div>{/if}
  <div class="grow centred" role="status">
    {#if table.info && !table.connection.isUp}
      <span class="lost row centred">
        <Icon name="reconsider" size={18} />{table.connection.outage}
      </span>
    {:else if isSlow}
      <span class="lost slow row centred">
        <Icon name="clock" size={18} />{t('table-no-answer')}
      </span>
    {:else}
      <h3 class="row centred">
        <span class={{ clipped: holder !== null }}>
          {holder === null ? game.name : table.name(holder)}
        </span>{#if team}<span
            class="tag"
            style:background={team.tint}
            title={t('table-your-team')}
          >
            <Icon name={team.mark} size={11} />{team.name}
          </span>{/if}
      </h3>
      <small class="row centred situation">
        <span class="wraps">
          {table.info ? situation : t('table-connecting')}{isWatching
            ? ` · ${t('table-watching')}`
            : ''}
        </span>
        {#if hasTotals}<button onclick={() => (table.aside = 'totals')}>
            {t('table-scores')}
          </button>{/if}
      </small>
    {/if}
  </div>
  {#if !table.isSolo}
    <div class="side row">
      {#if mayUndo}
        <button class="icon-button labelled" onclick={() => table.send({ type: 'take_back' })}>
          <Icon name="undo" size={20} />{t('table-undo')}
        </button>
      {/if}
      {#if voice.me && voice.me.through !== null}
        <button class="icon-button" aria-label={t('voice-sharing-phone')} onclick={openTalk}>
          <Icon name="people" />
        </button>
      {:else if voice.isOn}
        <button
          class={['icon-button', { live: !voice.muted }]}
          aria-label={voice.muted ? t('voice-microphone-on') : t('voice-microphone-off')}
          onclick={() => voice.mute(!voice.muted)}
        >
          <Icon name={voice.muted ? 'micoff' : 'mic'} />
        </button>
      {:else if voice.roster.length > 0}
        <button class="icon-button" aria-label={t('voice-others-talking')} onclick={openTalk}>
          <Icon name="sound" /><i></i>
        </button>
      {/if}
    </div>
  {/if}
  {#if table.me && !table.isSolo}
    <button
      class="icon-button"
      aria-label={t('table-talk', { isCutOff, unread: table.chat.unread })}
      onclick={openTalk}
    >
      <Icon name={isCutOff ? 'warn' : 'chat'} />{#if table.chat.unread}<i></i>{/if}
    </button>
  {:else}
    <button
      class="icon-button"
      aria-label={muted.value ? t('table-sound-on') : t('table-sound-off')}
      onclick={toggleSound}
    >
      <Icon name={muted.value ? 'muted' : 'sound'} />
    </button>
  {/if}
</header>

{#if table.chat.opened}
  {#await import('./Chat.svelte')}<Opening />{:then { default: Chat }}
    <Chat {table} />
  {:catch}
    <Unreachable onclose={() => (table.chat.opened = null)} />
  {/await}
{/if}
{#if menuOpen && table.info}
  {#await import('./TableMenu.svelte')}<Opening />{:then { default: TableMenu }}
    <TableMenu {table} info={table.info} {game} {screens} onclose={() => (menuOpen = false)} />
  {:catch}
    <Unreachable onclose={() => (menuOpen = false)} />
  {/await}
{/if}

<style>
  header {
    flex: none;
    gap: 0;
    min-height: 54px;
    padding: 4px 8px;
  }

  /* Empty sides give way to a long title, and otherwise keep it centred. */
  .side {
    flex: 0 9999 var(--tap);
    gap: 0;
    min-width: min-content;
  }

  /* A long word widens its button. */
  .side :global(.labelled) {
    width: auto;
    min-width: var(--tap);
    white-space: nowrap;
  }

  .grow {
    position: relative;
    flex-basis: auto;
  }

  .situation {
    display: flex;
  }

  .situation button {
    flex: none;
    color: var(--paper);
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  /* The whole title is its target. */
  .situation button::after {
    content: '';
    position: absolute;
    inset: -4px 0;
  }

  .icon-button {
    position: relative;
  }

  .live {
    color: var(--online);
  }

  i {
    position: absolute;
    top: 6px;
    inset-inline-end: 4px;
    width: 13px;
    height: 13px;
    border: 2px solid var(--felt);
    border-radius: 50%;
    background: var(--online);
  }

  .tag {
    padding: 1px 8px;
    color: var(--ink);
  }

  .lost {
    max-width: 340px;
    min-height: 38px;
    margin: auto;
    padding: 0 10px;
    border-radius: var(--r-control);
    background: var(--error);
    font-size: 0.875rem;
    font-weight: 700;
  }

  .slow {
    background: var(--paper);
    color: var(--ink);
  }
</style>
