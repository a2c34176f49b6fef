<script lang="ts">
  import { untrack } from 'svelte';
  import { followCues } from '../../cues/give.svelte';
  import { travelMs } from '../../lib/motion';
  import type { MatchProps } from '../../ui/game';
  import type { SimpleMatch } from './choosing.svelte';
  import Scores from './Scores.svelte';
  import Table from './Table.svelte';
  import { fill } from './words';

  const { match: untyped, afterMatch }: MatchProps = $props();

  /** Long enough to see a round's last move land. */
  const LINGER_MS = 1800;

  const match = untrack(() => untyped as SimpleMatch);
  followCues(match, ({ sound, seat, splash }) =>
    sound || splash
      ? [{ name: sound ?? 'call', seat, words: splash && fill(splash, (one) => match.name(one)) }]
      : [],
  );

  let isLingering = $state(false);
  match.beforeEvents((lines, next) => {
    isLingering ||=
      lines.length > 0 && match.view.stage === 'play' && next.stage !== 'play' && travelMs() > 0;
  });
  $effect(() => {
    const timer = isLingering ? setTimeout(() => (isLingering = false), LINGER_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

{#if match.view.stage === 'play' || isLingering}
  {#key match.view.round}<Table {match} />{/key}
{:else}
  <Scores {match} />
  {#if match.outcome}{@render afterMatch()}{/if}
{/if}
