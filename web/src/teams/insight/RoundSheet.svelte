<!-- @component A past round: its dilemma, and where each member began and ended. -->
<script lang="ts">
  import type { RoundDetail } from '#generated/scenarios';
  import Option from '../../games/scenarios/Option.svelte';
  import { ERASED } from '../../games/scenarios/words';
  import { list } from '../../lib/words';
  import Sheet from '../../ui/Sheet.svelte';

  const {
    round,
    name,
    onclose,
  }: { round: RoundDetail; name: (key: number) => string; onclose: () => void } = $props();

  const backers = (option: number, when: 1 | 2): string =>
    list(round.choices.filter((choice) => choice[when] === option).map(([key]) => name(key))) ||
    'nobody';
</script>

<Sheet title={round.title || 'A round'} {onclose}>
  <small>
    {new Date(round.played_at * 1000).toLocaleDateString(undefined, { dateStyle: 'long' })}
  </small>
  <p class="wraps" dir="auto">{round.situation || ERASED}</p>
  {#each round.options as text, option (option)}
    <Option {option} {text}>
      <small><b>At first:</b> {backers(option, 1)}</small>
      <small><b>In the end:</b> {backers(option, 2)}</small>
    </Option>
  {/each}
</Sheet>
