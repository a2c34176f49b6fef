<!-- @component The one runner-up picker, for every mode, in Decide and again in Discuss. -->
<script lang="ts">
  import type { RoundView } from '#generated/scenarios';
  import { t } from '../../lib/messages.svelte';
  import Argument from './Argument.svelte';
  import Option from './Option.svelte';
  import type { Play } from './play.svelte';

  const { play, round, onpick }: { play: Play; round: RoundView; onpick?: () => void } = $props();

  function pick(option: number): void {
    if (option !== play.runnerUp) play.act({ type: 'runner_up', option });
    onpick?.();
  }
</script>

<div class="stack" role="group" aria-label={t('scenarios-runner-up')}>
  {#each round.options as text, option (option)}
    {const isFirst = $derived(option === play.first)}
    {const chosen = $derived(option === play.runnerUp && !isFirst)}
    <Option
      {option}
      {text}
      {chosen}
      mark={isFirst ? t('scenarios-first-choice') : chosen ? t('scenarios-runner-up') : undefined}
      onclick={isFirst || !play.isCast ? undefined : () => pick(option)}
    >
      <Argument argument={round.arguments[option]} />
    </Option>
  {/each}
</div>

<style>
  .stack {
    gap: 8px;
  }
</style>
