<!-- @component My read of one person: the option that I expect, and what I stake on it. -->
<script lang="ts">
  import type { Confidence, Read } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import { told } from '../../net/passages.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Letter from './Letter.svelte';
  import type { Play } from './play.svelte';
  import { confidenceName, CONFIDENCES, letter } from './words';

  const { play, read, options }: { play: Play; read: Read; options: string[] } = $props();

  /** With a tap that is still on its way, which the next one builds on. */
  const guess = $derived(
    play.sending('read').findLast(({ subject }) => subject === read.subject) ?? read.guess,
  );
  const confidence = $derived(guess?.confidence ?? 'hunch');
  const character = $derived(play.view.panel.find(({ seat }) => seat === read.subject));

  function send(option: number, level: Confidence): void {
    play.act({ type: 'read', subject: read.subject, option, confidence: level });
  }
</script>

<div
  class="well"
  role="group"
  aria-label={t('scenarios-read-of', { name: play.name(read.subject) })}
>
  <div class="row">
    <Avatar seat={play.face(read.subject)} />
    <div class="grow">
      <p class="clipped"><b>{play.name(read.subject)}</b></p>
      {#if character}<small>
          {t('scenarios-read-top-value', { value: character.top_value })}
        </small>{/if}
    </div>
    <div class="row guesses ltr">
      {#each options as text, option (option)}
        <button
          class="icon-button"
          aria-label={t('scenarios-read-option', { letter: letter(option), option: told(text) })}
          aria-pressed={guess?.option === option}
          onclick={() => send(option, confidence)}
        >
          <Letter {option} />
        </button>
      {/each}
    </div>
  </div>
  {#if guess}
    <div class="row stakes">
      {#each CONFIDENCES as value (value)}
        <button
          class="grow"
          aria-pressed={value === confidence}
          onclick={() => send(guess.option, value)}
        >
          {confidenceName(value)}
        </button>
      {/each}
    </div>
    <small class="centred">{t('scenarios-confidence-points', { confidence })}</small>
  {/if}
</div>

<style>
  .well {
    --avatar: 16px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding-block: 6px;
    padding-inline: 10px 6px;
  }

  .guesses,
  .stakes {
    flex: none;
    gap: 0;
  }

  .icon-button {
    border-radius: 12px;
    font-size: 1.125rem;
  }

  .icon-button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 3px var(--lamp);
  }

  .stakes button {
    min-height: var(--tap);
    border-radius: 12px;
    color: var(--mist);
    font-weight: 700;
    text-align: center;
  }

  .stakes [aria-pressed='true'] {
    background: var(--paper);
    color: var(--ink);
  }

  @media (max-width: 18em) {
    .row {
      flex-wrap: wrap;
    }

    .grow {
      flex-basis: auto;
    }

    .guesses {
      --tap: 60px;
    }
  }
</style>
