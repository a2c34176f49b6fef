<!-- @component The map between meetings: where I am, who is where, and how long I have. -->
<script lang="ts">
  import type { Action, JourneyView, SceneView } from '#generated/conversation';
  import { t } from '../../lib/messages.svelte';
  import { inARow } from '../../lib/words';
  import { explain } from '../../net/refusals';
  import Confirm from '../../ui/Confirm.svelte';
  import Dock from '../../ui/Dock.svelte';
  import Marked from '../../ui/Marked.svelte';
  import Passage from '../../ui/Passage.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import TableLayout from '../../ui/TableLayout.svelte';
  import { FATIGUE } from './cards';
  import Days from './Days.svelte';
  import Endings from './Endings.svelte';
  import Person from './Person.svelte';
  import Picker from './Picker.svelte';
  import RoadMap from './RoadMap.svelte';
  import type { ConversationMatch } from './talk.svelte';
  import { explainCard } from './words';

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
  const isLastTrip = $derived(view.trip === view.trips);
  const may = (action: Action): boolean =>
    match.actions.some((offered) => JSON.stringify(offered) === JSON.stringify(action));

  const endTrip = $derived({
    title: isLastTrip ? t('conversation-hold-fair-title') : t('conversation-end-trip-title'),
    consequence: t('conversation-end-trip-cost', { count: view.days - view.day }),
    verb: isLastTrip ? t('conversation-hold-fair-confirm') : t('conversation-end-trip-confirm'),
    proceed: () => match.act({ type: 'end_trip' }),
  });
  const hardRoad = $derived({
    title: t('conversation-hard-title'),
    consequence: t('conversation-hard-cost'),
    verb: t('conversation-hard-confirm'),
    proceed: () => match.act({ type: 'take_hard_road' }),
  });
  const canGoOn = $derived(match.actions.some(({ type }) => type === 'travel'));
</script>

<TableLayout>
  <div class="page board">
    <Days {view} {map} />
    <div class="row">
      <small class="grow">
        <Marked
          text={t('conversation-guests', {
            count: guests,
            trip: view.trips,
            hard: view.hard === true,
          })}
        />
        {t('conversation-guests-aim', { goal: map.goals[0], talks: map.guest_bond })}
      </small>
      <button class="tag" onclick={() => (sheet = 'deck')}>
        {view.fatigue > 0
          ? t('conversation-deck-with-fatigue', { count: view.fatigue })
          : t('conversation-your-deck')}
      </button>
    </div>
    <RoadMap {map} {here} {lookingAt} onlook={(id) => (lookingAt = id)} />
  </div>
  {#snippet dock()}
    <Dock raised>
      <div class="stack panel">
        <div>
          <h3><Passage text={town.name} />{town.inn ? ` · ${t('conversation-town-inn')}` : ''}</h3>
          <small>
            {#if town.id === here}
              <Passage text={map.text} />
            {:else if town.id === map.towns[0]?.id}
              {t('conversation-town-home')}
            {/if}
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
              ? t('conversation-travel-no-road')
              : may(travel)
                ? t('conversation-travel', { count: road.days })
                : t('conversation-travel-too-far')}
          </button>
        {:else if may({ type: 'end_trip' }) && view.day > 0}
          <button
            class={['button', { go: !canGoOn }]}
            onclick={() => (canGoOn ? (sheet = 'end') : endTrip.proceed())}
          >
            {isLastTrip ? t('conversation-hold-fair') : t('conversation-end-trip')}
          </button>
        {:else if may({ type: 'rest' })}
          <button class="button" onclick={() => match.act({ type: 'rest' })}>
            {t('conversation-rest')}
          </button>
        {:else}
          {#if map.no_rest}<small class="centred">
              {inARow([t('conversation-no-rest'), explain(map.no_rest)])}
            </small>{/if}
          <small class="centred hint">
            {t('conversation-map-hint')}
          </small>
          {#if may({ type: 'take_hard_road' })}
            <button class="aside" onclick={() => (sheet = 'hard')}>{t('conversation-hard')}</button>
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
  <Sheet title={t('conversation-your-deck')} onclose={() => (sheet = null)}>
    <Picker
      label={t('conversation-your-deck')}
      cards={deck}
      chosen={inspected}
      onpick={(index) => (inspected = index)}
    />
    <small class="centred">
      {explainCard(deck[inspected ?? -1] ?? '') || t('conversation-deck-hint')}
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
    max-width: 55%;
    min-height: var(--tap);
    border: 6px solid transparent;
    border-inline: 0;
    background-clip: padding-box;
    white-space: normal;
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
