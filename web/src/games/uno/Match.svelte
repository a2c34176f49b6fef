<script lang="ts">
  import { untrack } from 'svelte';
  import type { Face } from '#generated/uno';
  import { followCues } from '../../cues/give.svelte';
  import type { MatchProps } from '../../ui/game';
  import RoundOver from '../../ui/RoundOver.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { cuesOf } from './cues';
  import Faces from './Faces.svelte';
  import type { UnoMatch } from './play.svelte';
  import { headline, verdict } from './results';
  import Scores from './Scores.svelte';
  import Table from './Table.svelte';

  const { match: untyped, afterMatch }: MatchProps = $props();

  const match = untrack(() => untyped as UnoMatch);
  followCues(match, cuesOf);
  const result = $derived(match.view.result);

  /** Whoever saw the round end gets to look at the table before the scores. */
  let lingering = $state(false);
  /** The hand that I challenged, until I have looked or the round is over. */
  let shown = $state.raw<{ round: number; verdict: string; seat: number; cards: Face[] } | null>(
    null,
  );
  match.beforeEvents((events) => {
    lingering ||= !match.around.isPassive && events.some(({ type }) => type === 'round_ended');
    const hand = events.find((event) => event.type === 'shown');
    const honest = events.some((event) => event.type === 'challenged' && event.honest);
    const color = match.view.penalty?.claim?.[1];
    const verdict = honest
      ? `No ${color}, so it was honest.`
      : `There is ${color}, so it was a bluff.`;
    if (hand) shown = { ...hand, round: match.view.round, verdict };
  });

  $effect(() => {
    document.documentElement.classList.toggle('dusk', match.view.side === 'dark');
    return () => document.documentElement.classList.remove('dusk');
  });
</script>

{#if (!result && !match.outcome) || (result && lingering)}
  <Table {match} />
  {#if result}
    <RoundOver
      {match}
      headline={headline(match, result)}
      verdict={verdict(match, result)}
      onclose={() => (lingering = false)}
    />
  {:else if shown?.round === match.view.round}
    <Sheet title="{match.name(shown.seat)} was holding" onclose={() => (shown = null)} floating>
      <div class="centred" style:--card="44px">
        <Faces faces={shown.cards} side={match.view.side} />
      </div>
      <p class="centred">{shown.verdict}</p>
      <button class="button go" onclick={() => (shown = null)}>Got it</button>
    </Sheet>
  {/if}
{:else}
  <Scores {match} />
  {#if match.outcome}{@render afterMatch()}{/if}
{/if}
