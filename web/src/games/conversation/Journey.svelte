<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { JourneyView, Speaker } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import Celebration from '../../ui/Celebration.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Marked from '../../ui/Marked.svelte';
  import Passage from '../../ui/Passage.svelte';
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
    if (!standing) return success ? t('conversation-understood') : t('conversation-misunderstood');
    if (standing.patience === 0) return t('conversation-upshot-estranged', { name });
    if (success) return t('conversation-upshot-bond', { name, bond: standing.bond });
    return standing.patience === 1
      ? t('conversation-upshot-last-chance', { name })
      : t('conversation-upshot-another-try', { name });
  }
</script>

{#if scene.kind === 'talk'}
  <Talk
    {match}
    talk={scene.talk}
    names={{ player: match.name(0), partner: scene.with.name }}
    unaided={view.hard}
    tutorial={view.trip === 0}
  >
    {#snippet stage()}<Speech speaker={scene.with} lines={scene.lines} {mood} />{/snippet}
    {#snippet afterwards()}
      <h2>{upshot(scene.with, scene.talk.success === true)}</h2>
      {#if view.trip === 0}
        <small><Marked text={t('conversation-lesson-summary')} /></small>
      {/if}
      <button class="button go" onclick={goOn}>{t('conversation-continue')}</button>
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
      <p><Passage text={scene.text} /></p>
      <small>{t('conversation-goat-hint')}</small>
    </Stage>
  </div>
  <Dock>
    <button class="button go" onclick={() => match.act({ type: 'talk', with: scene.with.id })}>
      {t('conversation-goat-talk')}
    </button>
    <button class="button" onclick={goOn}>{t('conversation-walk-on')}</button>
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
