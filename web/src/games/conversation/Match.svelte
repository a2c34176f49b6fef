<script lang="ts">
  import { untrack } from 'svelte';
  import { followCues } from '../../cues/give.svelte';
  import type { MatchProps } from '../../ui/game';
  import Coop from './Coop.svelte';
  import { cuesOf, talkIn } from './cues';
  import Journey from './Journey.svelte';
  import { moodOf } from './mood';
  import { music } from './preferences';
  import type { ConversationMatch } from './talk.svelte';
  import { playTune } from './town-tunes';

  const { match: untyped, afterMatch }: MatchProps = $props();

  const match = untrack(() => untyped as ConversationMatch);
  followCues(match, cuesOf);

  const talk = $derived(talkIn(match.view));
  const mood = $derived(talk ? moodOf(talk) : 'calm');
  const town = $derived(match.view.mode === 'journey' ? match.view.town.id : '');
  let visibility = $state(document.visibilityState);
  const hasMusic = $derived(
    music.value &&
      match.around.playsEverySound &&
      visibility === 'visible' &&
      !match.outcome &&
      !match.around.isPaused,
  );
  $effect(() => (hasMusic ? playTune(town, () => mood) : undefined));
</script>

<svelte:document bind:visibilityState={visibility} />

{#if match.view.mode === 'coop'}
  <Coop {match} {mood} view={match.view} {afterMatch} />
{:else}
  <Journey {match} {mood} view={match.view} {afterMatch} />
{/if}
