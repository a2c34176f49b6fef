<script lang="ts">
  import { untrack } from 'svelte';
  import type { Color, Face } from '#generated/uno';
  import { followCues } from '../../cues/give.svelte';
  import { t } from '../../lib/messages.svelte';
  import type { MatchProps } from '../../ui/game';
  import { colourName } from '../../ui/hues';
  import RoundOver from '../../ui/RoundOver.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { cuesOf } from './cues';
  import Faces from './Faces.svelte';
  import type { UnoMatch } from './play.svelte';
  import { headline, verdict } from './results';
  import Scores from './Scores.svelte';
  import Table from './Table.svelte';

  interface Challenged {
    round: number;
    seat: number;
    cards: Face[];
    /** The colour that an honest player would not have held. */
    color: Color;
    honest: boolean;
  }

  const { match: untyped, afterMatch }: MatchProps = $props();

  const match = untrack(() => untyped as UnoMatch);
  followCues(match, cuesOf);
  const result = $derived(match.view.result);

  /** Whoever saw the round end gets to look at the table before the scores. */
  let lingering = $state(false);
  /** The hand that I challenged, until I have looked or the round is over. */
  let shown = $state.raw<Challenged | null>(null);
  match.beforeEvents((events) => {
    lingering ||= !match.around.isPassive && events.some(({ type }) => type === 'round_ended');
    const hand = events.find((event) => event.type === 'shown');
    const honest = events.some((event) => event.type === 'challenged' && event.honest);
    const color = match.view.penalty?.claim?.[1];
    if (hand && color) shown = { ...hand, round: match.view.round, color, honest };
  });

  const isDark = $derived(match.view.side === 'dark');
  // Before anything is measured, or every style would be worked out twice.
  $effect.pre(() => {
    document.documentElement.classList.toggle('dusk', isDark);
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
    <Sheet
      title={t('uno-shown-title', { name: match.name(shown.seat) })}
      onclose={() => (shown = null)}
      floating
    >
      <div class="centred" style:--card="44px">
        <Faces faces={shown.cards} side={match.view.side} />
      </div>
      <p class="centred">
        {t('uno-shown-verdict', { honest: shown.honest, colour: colourName(shown.color) })}
      </p>
      <button class="button go" onclick={() => (shown = null)}>{t('uno-shown-close')}</button>
    </Sheet>
  {/if}
{:else}
  <Scores {match} />
  {#if match.outcome}{@render afterMatch()}{/if}
{/if}
