<!-- @component The one Stand / Change screen, for every mode: two buttons, and nothing else to answer. -->
<script lang="ts">
  import type { RoundView } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Passage from '../../ui/Passage.svelte';
  import Card from './Card.svelte';
  import Letter from './Letter.svelte';
  import PhaseDock from './PhaseDock.svelte';
  import type { Play } from './play.svelte';

  const { play, round }: { play: Play; round: RoundView } = $props();

  const answers = $derived([
    {
      stance: 'stand',
      title: t('scenarios-stand'),
      what: t('scenarios-first-choice'),
      option: round.mine?.first ?? null,
    },
    {
      stance: 'change',
      title: t('scenarios-change'),
      what: t('scenarios-runner-up'),
      option: round.mine?.runner_up ?? null,
    },
  ] as const);
</script>

<div class="page stack">
  <Card {round} folded />
  {#if round.mine?.stance}
    <h2 class="centred">{t('scenarios-stand-answer', { stance: round.mine.stance })}</h2>
  {/if}
  {#if play.view.done.length > 0}
    <div class="row centred answered">
      {#each play.view.done as seat (seat)}<Avatar seat={play.face(seat)} />{/each}
    </div>
    <small class="centred wraps">
      {t('scenarios-stand-answered', { names: play.names(play.view.done) })}
    </small>
  {/if}
</div>

<PhaseDock {play}>
  <div class="centred">
    <h2 class="lit">{t('scenarios-stand-question')}</h2>
    {#if !play.isSolo}<small>{t('scenarios-stand-secret')}</small>{/if}
  </div>
  {#each answers as { stance, title, what, option } (stance)}
    <button
      class={{ chosen: play.sending('answer').at(-1)?.stance === stance }}
      disabled={option === null}
      onclick={() => play.act({ type: 'answer', stance })}
    >
      <span class="row heading"><b class="title">{title}</b><small>{what}</small></span>
      <span class="row wraps">
        {#if option === null}{t('scenarios-stand-no-option')}{:else}<Letter {option} /><Passage
            text={round.options[option] ?? ''}
          />{/if}
      </span>
    </button>
  {/each}
</PhaseDock>

<style>
  .answered {
    flex-wrap: wrap;
    margin-top: 8px;
  }

  button {
    display: grid;
    gap: 6px;
    padding: 10px 14px 12px;
    border: 2px solid var(--lamp);
    border-radius: var(--r-panel);
    background: var(--felt);
  }

  .chosen {
    background: var(--lamp-wash);
    box-shadow: var(--glow);
  }

  button:disabled {
    border: 2px dashed var(--line);
    color: var(--mist);
  }

  .heading {
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
  }

  .title {
    font: 700 1.625rem var(--serif);
  }
</style>
