<script lang="ts">
  import type { Outcome } from '#generated/engine';
  import { count } from '../../lib/words';
  import Winners from '../../ui/Winners.svelte';
  import { lastLevel } from './options';
  import Standings from './Standings.svelte';
  import type { Level10Match } from './turn.svelte';

  const { match, outcome }: { match: Level10Match; outcome: Outcome } = $props();

  const detail = $derived.by(() => {
    const { players, settings, result, round } = match.view;
    if (result?.play_off && result.went_out !== null) return 'First out in the play-off.';
    const finished = players.some(({ completed }) => completed === settings.levels.length);
    return finished
      ? `Through ${lastLevel(settings.levels)} in ${count(round, 'round')}.`
      : 'Everyone else has left.';
  });
</script>

<div class="page stack">
  <Winners {match} winners={outcome.winners} {detail} />
  <Standings {match} />
</div>
