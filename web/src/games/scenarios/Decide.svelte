<!-- @component A first choice, a runner-up, then the reads. Each tap is saved as it is made. -->
<script lang="ts">
  import type { RoundView } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Card from './Card.svelte';
  import HostNotes from './HostNotes.svelte';
  import Option from './Option.svelte';
  import PhaseDock from './PhaseDock.svelte';
  import type { Play } from './play.svelte';
  import ReadRow from './ReadRow.svelte';
  import Reason from './Reason.svelte';
  import RunnerUp from './RunnerUp.svelte';

  const { play, round }: { play: Play; round: RoundView } = $props();

  let revisiting = $state<'first' | 'runner-up' | null>(null);
  let reason = $state<Reason>();
  const wasSkipped = $derived(play.match.history.at(-2)?.type === 'skipped');

  const { mine } = $derived(round);
  const step = $derived.by(() => {
    if (!mine || !play.isCast || play.isDone) return 'waiting';
    return (
      revisiting ??
      (mine.first === null ? 'first' : mine.runner_up === null ? 'runner-up' : 'reads')
    );
  });
  const unread = $derived(mine?.reads.filter((read) => !read.guess).length ?? 0);
  const markOf = (option: number): string | undefined =>
    option === play.first
      ? t('scenarios-first-choice')
      : option === play.runnerUp
        ? t('scenarios-runner-up')
        : undefined;

  function choose(option: number): void {
    if (option !== play.first) play.act({ type: 'choose', option });
    revisiting = revisiting && 'runner-up';
  }

  function lockIn(): void {
    if (reason?.save()) play.act({ type: 'lock_in' });
  }
</script>

{#key step === 'reads'}
  <div class="page stack">
    {#if step === 'first'}
      <HostNotes table={play.table} />
      {#if wasSkipped}<p class="centred" role="status">
          {t('scenarios-decide-skipped')}
        </p>{/if}
    {/if}
    <Card {round} folded={step === 'reads'} />
    {#if step === 'runner-up'}
      <RunnerUp {play} {round} onpick={() => (revisiting = null)} />
    {:else}
      <div
        class={['stack options', { brief: step === 'reads' }]}
        role="group"
        aria-label={step === 'first' ? t('scenarios-first-choice') : t('scenarios-decide-options')}
      >
        {#each round.options as text, option (option)}
          <Option
            {option}
            {text}
            mark={markOf(option)}
            chosen={option === play.first}
            onclick={step === 'first' ? () => choose(option) : undefined}
          />
        {/each}
      </div>
    {/if}
    {#if step === 'reads' && mine}
      <div class="row heading">
        <h3>{t('scenarios-decide-reads')}</h3>
        {#if play.isSolo}<small>{t('scenarios-decide-scripted')}</small>{/if}
      </div>
      {#each mine.reads as read (read.subject)}<ReadRow
          {play}
          {read}
          options={round.options}
        />{/each}
      <Reason bind:this={reason} {play} saved={mine.reason} />
    {/if}
    {#if play.can('skip')}
      <button class="aside" onclick={() => play.act({ type: 'skip' })}>
        {play.isSolo ? t('scenarios-decide-skip') : t('scenarios-decide-skip-secretly')}
      </button>
    {/if}
    {#if play.can('original')}
      <button class="aside" onclick={() => play.act({ type: 'original' })}>
        {t('scenarios-to-original')}
      </button>
    {/if}
  </div>
{/key}

<PhaseDock {play}>
  {#if step === 'reads'}
    <div class="row">
      <button class="button" onclick={() => (revisiting = 'first')}>
        {t('scenarios-decide-rethink')}
      </button>
      <button class={['button grow', { go: unread === 0 }]} onclick={lockIn}>
        {unread === 0
          ? t('scenarios-decide-lock-in')
          : t('scenarios-decide-lock-in-blank', { count: unread })}
      </button>
    </div>
  {:else if step === 'first'}
    <div class="centred">
      <h2 class="lit">{t('scenarios-decide-first')}</h2>
      <small>{t('scenarios-decide-first-hint')}</small>
    </div>
  {:else}
    <div class="row">
      <button class="button" onclick={() => (revisiting = 'first')}>
        {t('scenarios-decide-back')}
      </button>
      <div class="grow centred">
        <h2 class="lit">{t('scenarios-decide-runner-up')}</h2>
        <small>{t('scenarios-decide-runner-up-hint')}</small>
      </div>
    </div>
  {/if}
</PhaseDock>

<style>
  .page,
  .options {
    gap: 8px;
  }

  .brief {
    gap: 4px;
    font-size: 0.875rem;
  }

  .brief :global(.option) {
    padding: 4px 10px;
  }

  .heading {
    flex-wrap: wrap;
    justify-content: space-between;
  }

  h3 {
    padding: 4px 4px 0;
  }
</style>
