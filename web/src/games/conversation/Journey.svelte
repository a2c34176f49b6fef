<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { JourneyView, Speaker } from '#generated/conversation';
  import Celebration from '../../ui/Celebration.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Fair from './Fair.svelte';
  import type { Mood } from './mood';
  import QuietMile from './QuietMile.svelte';
  import Speech from './Speech.svelte';
  import Stage from './Stage.svelte';
  import Swap from './Swap.svelte';
  import Talk from './Talk.svelte';
  import type { ConversationMatch } from './talk.svelte';
  import Trip from './Trip.svelte';

  const {
    match,
    view,
    mood,
    afterMatch,
  }: { match: ConversationMatch; view: JourneyView; mood: Mood; afterMatch: Snippet } = $props();

  const scene = $derived(view.scene);
  const goOn = (): void => match.act({ type: 'continue' });

  function upshot({ name, standing }: Speaker, success: boolean): string {
    if (!standing) return success ? 'You understood each other' : 'You talked past each other';
    if (standing.patience === 0) return `${name} will not talk with you again`;
    if (!success)
      return `${name} has patience for ${standing.patience === 1 ? 'no more failures' : 'another try'}`;
    return (
      [`${name} likes you`, `${name} will come to the Fair`, `${name} is a friend for life`][
        standing.bond - 1
      ] ?? ''
    );
  }
</script>

{#if scene.kind === 'talk'}
  <Talk
    {match}
    talk={scene.talk}
    names={{ player: 'You', partner: scene.with.name }}
    unaided={view.hard}
    tutorial={view.trip === 0}
  >
    {#snippet stage()}<Speech speaker={scene.with} lines={scene.lines} {mood} />{/snippet}
    {#snippet afterwards()}
      <h2>{upshot(scene.with, scene.talk.success === true)}</h2>
      {#if view.trip === 0}
        <small>
          A card that does not link adds a <b>Discord</b>, and too many fail a conversation. One
          symbol four times over is an <b>Accord</b>, which forgives one slip.
        </small>
      {/if}
      <button class="button go" onclick={goOn}>Continue</button>
    {/snippet}
  </Talk>
{:else if scene.kind === 'swap'}
  <Swap
    {match}
    from={scene.with.name}
    offer={scene.offer}
    deck={view.deck}
    listeners={scene.people.filter(({ patience, guest }) => patience > 0 && !guest)}
  />
{:else if scene.kind === 'map'}
  <Trip {match} {view} map={scene} />
{:else if scene.kind === 'goat'}
  <div class="page column">
    <Stage id={scene.with.id}>
      <p>{scene.text}</p>
      <small>It takes no time, and a good talk removes up to 2 Fatigue.</small>
    </Stage>
  </div>
  <Dock>
    <button class="button go" onclick={() => match.act({ type: 'talk', with: scene.with.id })}>
      Talk to the goat
    </button>
    <button class="button" onclick={goOn}>Walk on</button>
  </Dock>
{:else if scene.kind === 'quiet_mile'}
  <QuietMile {match} deck={view.deck} shown={scene.shown} text={scene.text} />
{:else}
  <Fair {scene} />
  {#if match.outcome?.winners.length}<Celebration {match} />{/if}
  {@render afterMatch()}
{/if}

<style>
  .column {
    display: flex;
    flex-direction: column;
  }
</style>
