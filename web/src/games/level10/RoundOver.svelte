<script lang="ts">
  import type { RoundResult } from '#generated/level10';
  import Sheet from '../../parts/Sheet.svelte';
  import { headline, verdict } from './results';
  import type { Level10Match } from './turn.svelte';

  const {
    match,
    result,
    onclose,
  }: { match: Level10Match; result: RoundResult; onclose: () => void } = $props();

  const points = $derived(match.seat === null ? 0 : (result.lines[match.seat]?.points ?? 0));
</script>

<Sheet title={headline(match, result)} {onclose} floating>
  <p>{verdict(match, result)} {points > 0 ? `Your hand costs you ${points} points.` : ''}</p>
  <button class="button go" onclick={onclose}>
    {match.outcome ? 'See who won' : 'See the scores'}
  </button>
</Sheet>

<style>
  p {
    padding: 0 4px 4px;
  }
</style>
