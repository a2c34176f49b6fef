<!-- @component The map between meetings: where I am, who is where, and how long I have. -->
<script lang="ts">
  import type { Action, JourneyView, SceneView } from '#generated/conversation';
  import { count } from '../../lib/words';
  import Confirm from '../../ui/Confirm.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import TableLayout from '../../ui/TableLayout.svelte';
  import { explain, FATIGUE } from './cards';
  import Days from './Days.svelte';
  import Endings from './Endings.svelte';
  import Person from './Person.svelte';
  import Picker from './Picker.svelte';
  import RoadMap from './RoadMap.svelte';
  import type { ConversationMatch } from './talk.svelte';

  interface Props {
    match: ConversationMatch;
    view: JourneyView;
    map: Extract<SceneView, { kind: 'map' }>;
  }

  const { match, view, map }: Props = $props();

  const here = $derived(view.town.id);
  /** The town being looked at. Arriving somewhere turns the eye to there. */
  let lookingAt = $derived(here);
  let sheet = $state<'deck' | 'end' | 'hard' | null>(null);
  let inspected = $state<number | null>(null);

  const town = $derived(map.towns.find(({ id }) => id === lookingAt) ?? view.town);
  const road = $derived(
    map.roads.find(({ between }) => between.includes(here) && between.includes(town.id)),
  );
  const deck = $derived([...view.deck, ...Array<string>(view.fatigue).fill(FATIGUE)]);
  const guests = $derived(map.people.filter(({ guest }) => guest).length);
  const may = (action: Action): boolean =>
    match.actions.some((offered) => JSON.stringify(offered) === JSON.stringify(action));

  const endTrip = $derived({
    title: view.trip === view.trips ? 'Hold the Fair?' : 'End this trip?',
    consequence: `You have ${count(view.days - view.day, 'day')} left, which will be lost.`,
    verb: view.trip === view.trips ? 'Light the lanterns' : 'End it',
    proceed: () => match.act({ type: 'end_trip' }),
  });
  const hardRoad = {
    title: 'Take the hard road?',
    consequence:
      'For the rest of this Journey nothing says which cards fit, and people forgive one failed talk fewer.',
    verb: 'Take it',
    proceed: () => match.act({ type: 'take_hard_road' }),
  };
  const canGoOn = $derived(match.actions.some(({ type }) => type === 'travel'));
</script>

<TableLayout>
  <div class="page board">
    <Days {view} {map} />
    <div class="row">
      <small class="grow">
        <b>{count(guests, 'guest')}</b> for the Fair, after trip {view.trips}{view.hard
          ? ' of the hard road'
          : ''}. Aim for {map.goals[0]} or more: {map.guest_bond} good talks make a guest.
      </small>
      <button class="tag" onclick={() => (sheet = 'deck')}>
        Your deck{view.fatigue > 0 ? ` + ${view.fatigue} Fatigue` : ''}
      </button>
    </div>
    <RoadMap {map} {here} {lookingAt} onlook={(id) => (lookingAt = id)} />
  </div>
  {#snippet dock()}
    <Dock raised>
      <div class="stack panel">
        <div>
          <h3>{town.name}{town.inn ? ' · inn' : ''}</h3>
          <small>
            {town.id === here
              ? map.text
              : town.id === map.towns[0]?.id
                ? 'Home, where every trip ends.'
                : ''}
          </small>
        </div>
        {#each map.people.filter((who) => who.town === town.id) as who (who.id)}
          {const talk: Action = $derived({ type: 'talk', with: who.id })}
          <Person {who} ontalk={may(talk) ? () => match.act(talk) : undefined} />
        {/each}
        {#if town.id === here && view.day === 0 && map.endings.length > 0}<Endings
            endings={map.endings}
          />{/if}
        {#if town.id !== here}
          {const travel: Action = $derived({ type: 'travel', to: town.id })}
          <button class="button go" disabled={!may(travel)} onclick={() => match.act(travel)}>
            {!road
              ? 'No road from here'
              : may(travel)
                ? `Travel there: ${count(road.days, 'day')}`
                : 'Too far to get home in time'}
          </button>
        {:else if may({ type: 'end_trip' }) && view.day > 0}
          <button
            class={['button', { go: !canGoOn }]}
            onclick={() => (canGoOn ? (sheet = 'end') : endTrip.proceed())}
          >
            {view.trip === view.trips ? 'Hold the Fair' : 'End the trip'}
          </button>
        {:else if may({ type: 'rest' })}
          <button class="button" onclick={() => match.act({ type: 'rest' })}>
            Rest a day, and lose up to 2 Fatigue
          </button>
        {:else}
          {#if map.no_rest}<small class="centred">
              You cannot rest. {map.no_rest.message}
            </small>{/if}
          <small class="centred hint">
            Tap a town on the map to see who lives there, and to go.
          </small>
          {#if may({ type: 'take_hard_road' })}
            <button class="aside" onclick={() => (sheet = 'hard')}>Make this Journey harder</button>
          {/if}
        {/if}
      </div>
    </Dock>
  {/snippet}
</TableLayout>

{#if sheet === 'end'}
  <Confirm question={endTrip} onclose={() => (sheet = null)} />
{:else if sheet === 'hard'}
  <Confirm question={hardRoad} onclose={() => (sheet = null)} />
{:else if sheet === 'deck'}
  <Sheet title="Your deck" onclose={() => (sheet = null)}>
    <Picker
      label="Your deck"
      cards={deck}
      chosen={inspected}
      onpick={(index) => (inspected = index)}
    />
    <small class="centred">
      {explain(deck[inspected ?? -1] ?? '') || 'Tap a card with a dark foot to read what it does.'}
    </small>
    {#if map.endings.length > 0}<Endings endings={map.endings} />{/if}
  </Sheet>
{/if}

<style>
  .board {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding-bottom: 2px;
  }

  button.tag {
    min-height: var(--tap);
    border: 6px solid transparent;
    border-inline: 0;
    background-clip: padding-box;
  }

  /* As tall as the busiest town needs, so that the map holds still while one looks around. */
  .panel {
    --button-height: 46px;
    align-content: space-between;
    gap: 6px;
    width: 100%;
    max-width: var(--column);
    min-height: 206px;
    margin: auto;
  }

  .hint {
    padding: 14px 0;
  }
</style>
