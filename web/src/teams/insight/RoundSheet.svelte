<!-- @component A past round: its dilemma, and where each member began and ended. -->
<script lang="ts">
  import type { RoundDetail } from '#generated/scenarios';
  import Option from '../../games/scenarios/Option.svelte';
  import { erased } from '../../games/scenarios/words';
  import { format } from '../../lib/dates';
  import { t } from '../../lib/messages.svelte';
  import { list } from '../../lib/words';
  import { told } from '../../net/passages.svelte';
  import Marked from '../../ui/Marked.svelte';
  import Passage from '../../ui/Passage.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  const {
    round,
    name,
    onclose,
  }: { round: RoundDetail; name: (key: number) => string; onclose: () => void } = $props();

  function backers(option: number, when: 1 | 2): { names: string; count: number } {
    const names = round.choices
      .filter((choice) => choice[when] === option)
      .map(([key]) => name(key));
    return { names: list(names), count: names.length };
  }
</script>

<Sheet title={told(round.title) || t('insight-round')} {onclose}>
  <small>
    {format(round.played_at, { dateStyle: 'long' })}
  </small>
  <p class="wraps" dir="auto">
    {#if round.situation}<Passage text={round.situation} />{:else}{erased()}{/if}
  </p>
  {#each round.options as text, option (option)}
    <Option {option} {text}>
      <small><Marked text={t('insight-round-first', backers(option, 1))} /></small>
      <small><Marked text={t('insight-round-final', backers(option, 2))} /></small>
    </Option>
  {/each}
</Sheet>
