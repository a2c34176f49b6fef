<script lang="ts">
  import { untrack } from 'svelte';
  import { followCues } from '../../cues/give.svelte';
  import { t } from '../../lib/messages.svelte';
  import { passage } from '../../net/passages.svelte';
  import type { MatchProps } from '../../ui/game';
  import BigRound from './BigRound.svelte';
  import Decide from './Decide.svelte';
  import Discuss from './Discuss.svelte';
  import Ending from './Ending.svelte';
  import { Play } from './play.svelte';
  import Prologue from './Prologue.svelte';
  import Recap from './Recap.svelte';
  import Result from './Result.svelte';
  import Reveal from './Reveal.svelte';
  import StandOrChange from './StandOrChange.svelte';
  import Status from './Status.svelte';

  const { match, table, afterMatch }: MatchProps = $props();

  const play = untrack(() => {
    if (!table) throw new Error('Scenarios has no replays.');
    return new Play(match, table);
  });
  followCues(play.match, (event) => {
    if (event.type === 'decided') return [{ name: 'concord' }];
    return event.type === 'opened' && event.phase === 'decide' ? [{ name: 'draw' }] : [];
  });
  const { phase, round, tale, pause } = $derived(play.view);
  const announcement = $derived.by(() => {
    if (!round?.twist || phase !== 'discuss') return t('scenarios-news', { phase });
    const { text, isPending } = passage(round.twist);
    return isPending ? '' : t('scenarios-news-twist', { twist: text });
  });
  const SCREENS = {
    decide: Decide,
    reveal: Reveal,
    discuss: Discuss,
    stand: StandOrChange,
    result: Result,
  };
</script>

<p class="spoken" role="status">{announcement}</p>
{#if pause === 'recess' && tale}
  <Recap {play} {tale} />
{:else}
  {#if phase !== 'over'}<Status {play} />{/if}
  {#if phase === 'epilogue' || phase === 'over'}
    <Ending {play} {afterMatch} />
  {:else if phase === 'prologue'}
    {#if tale}<Prologue {play} {tale} />{/if}
  {:else if round && play.table.onTv}
    {#key round.number}<BigRound {play} {round} />{/key}
  {:else if round}
    {const Screen = $derived(SCREENS[phase])}
    {#key `${round.number} ${tale ? '' : round.situation}`}<Screen {play} {round} />{/key}
  {/if}
{/if}
