<!-- @component A finished match, step by step, on the game's own screens and from my own seat. -->
<script lang="ts">
  import { type Component, untrack } from 'svelte';
  import type { Replay } from '#generated/protocol';
  import { t } from '../lib/messages.svelte';
  import { notice } from '../lib/notice.svelte';
  import type { Game, GameScreens, MatchProps } from '../ui/game';
  import Deal from '../ui/Deal.svelte';
  import Icon from '../ui/Icon.svelte';
  import Screen from '../ui/Screen.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { Playback } from './playback.svelte';

  interface Props {
    recording: Replay;
    game: Game;
    screens: GameScreens;
    Match: Component<MatchProps>;
    onback: () => void;
  }

  const { recording, game, screens, Match, onback }: Props = $props();

  const STEP_MS = 1000;

  const playback = untrack(() => new Playback(recording));
  const { match } = playback;
  let playing = $state(false);
  let dealOpen = $state(false);
  const isAtEnd = $derived(playback.position === recording.entries);

  function seek(position: number): void {
    playback.seek(position).catch((error: Error) => {
      playing = false;
      notice.show(() => error.message);
    });
  }

  function step(by: number): void {
    playing = false;
    seek(playback.position + by);
  }

  function togglePlaying(): void {
    if (isAtEnd) seek(0);
    playing = !playing;
  }

  $effect(() => {
    if (isAtEnd) playing = false;
    if (!playing) return;
    const ticking = setInterval(() => seek(playback.position + 1), STEP_MS);
    return () => clearInterval(ticking);
  });
</script>

<Screen>
  <header class="row">
    <button class="icon-button" aria-label={t('ui-back')} onclick={onback}>
      <Icon name="back" />
    </button>
    <div class="grow centred">
      <h3>{t('history-replay-title', { game: game.name })}</h3>
      <small class="clipped">
        {playback.standIn === null
          ? screens.situation(match?.view)
          : t('history-stand-in', { name: match?.name(playback.standIn) ?? '' })}
      </small>
    </div>
    <button
      class="icon-button"
      aria-label={t('history-check-deal')}
      onclick={() => (dealOpen = true)}
    >
      <Icon name="seal" />
    </button>
  </header>
  <div class="past">
    {#if match}<Match {match}>
        {#snippet afterMatch()}{/snippet}
      </Match>{/if}
  </div>
  <div class="controls row ltr">
    <button
      class="icon-button"
      aria-label={t('history-previous')}
      disabled={playback.position === 0}
      onclick={() => step(-1)}
    >
      <Icon name="back" />
    </button>
    <button
      class="icon-button main"
      aria-label={playing ? t('history-pause') : t('history-play')}
      onclick={togglePlaying}
    >
      <Icon name={playing ? 'pause' : 'play'} />
    </button>
    <button
      class="icon-button"
      aria-label={t('history-next')}
      disabled={isAtEnd}
      onclick={() => step(1)}
    >
      <Icon name="next" />
    </button>
    <input
      class="grow"
      type="range"
      aria-label={t('history-step')}
      max={recording.entries}
      bind:value={() => playback.position, seek}
    />
    <small dir="auto">
      {t('history-position', { step: playback.position, steps: recording.entries })}
    </small>
  </div>
</Screen>

{#if dealOpen}<Sheet title={t('history-deal')} onclose={() => (dealOpen = false)}>
    <Deal deal={recording} played />
  </Sheet>{/if}

<style>
  header {
    flex: none;
    min-height: 54px;
    padding: 4px 8px;
  }

  .past {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .past :global(.dock :is(.button, .buttons)) {
    display: none;
  }

  .controls {
    flex: none;
    gap: 4px;
    padding: 6px max(12px, (100% - var(--column)) / 2) max(10px, env(safe-area-inset-bottom));
    border-top: 1px solid #9993;
    background: var(--night);
  }

  .main {
    background: var(--lamp);
    color: var(--ink);
  }

  :disabled {
    opacity: 0.4;
  }

  input {
    height: var(--tap);
    accent-color: var(--lamp);
  }

  .controls small {
    min-width: 5.5em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
