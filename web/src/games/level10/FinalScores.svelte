<script lang="ts">
  import type { Outcome } from '#generated/engine';
  import { t } from '../../lib/messages.svelte';
  import Winners from '../../ui/Winners.svelte';
  import { lastLevel } from './levels';
  import Standings from './Standings.svelte';
  import type { Level10Match } from './turn.svelte';

  const { match, outcome }: { match: Level10Match; outcome: Outcome } = $props();

  const detail = $derived.by(() => {
    const { players, settings, result, round } = match.view;
    if (result?.play_off && result.went_out !== null) return t('level10-ending-play-off');
    const finished = players.some(({ completed }) => completed === settings.levels.length);
    return finished
      ? t('level10-ending-finished', { ...lastLevel(settings.levels), count: round })
      : t('level10-ending-alone');
  });
</script>

<div class="page stack">
  <Winners {match} winners={outcome.winners} {detail} />
  <Standings {match} />
</div>
