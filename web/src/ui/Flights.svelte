<!--
@component Cards that glide between places on the page. One that I have sent stops short of its goal
until the server answers, and then goes on or back. None of them ever holds up a tap.
-->
<script lang="ts" generics="Face, View, Action, Event">
  import { type Snippet, tick, untrack } from 'svelte';
  import { travelMs } from '../lib/motion';
  import type { Match } from '../net/match.svelte';
  import { findPlace, isSameWay, type Pose, poseOf, type Trip } from './trips';

  interface Props {
    match: Match<View, Action, Event>;
    /** The cards that have moved on the way to the view `next`. */
    tripsOf: (events: Event[], next: View) => Trip<Face>[];
    /** The cards that a move of mine sets going, with no face that I may not know yet. */
    departuresOf: (action: Action) => Trip<Face>[];
    card: Snippet<[Face]>;
  }

  interface Flight {
    face: Face;
    start: Pose;
    end: Pose;
    delay: number;
    /** On the last of the cards that set off together: all of them, which leave the page as one. */
    clears?: Flight[];
    element?: Element;
    sent?: { action: Action; trip: Trip<Face>; source: Element };
  }

  const { match, tripsOf, departuresOf, card }: Props = $props();

  const WIDTH = 60;
  const STAGGER_MS = 45;
  const MAX_IN_AIR = 32;
  /** How much of its way a card goes before it is known to have been played. */
  const SHORT_OF_GOAL = 0.65;

  let flights = $state.raw<Flight[]>([]);

  untrack(() => match).beforeEvents((events, next) => void launch(tripsOf(events, next)));
  untrack(() => match).beforeMove(depart);
  // A deal comes with the very view that puts the table on the page.
  $effect(() => untrack(() => void launch(tripsOf(match.message.events as Event[], match.view))));
  $effect(() => {
    const { pending } = match;
    untrack(() =>
      flights.filter(({ sent }) => sent && !pending.includes(sent.action)).forEach(glideBack),
    );
  });

  function depart(action: Action): void {
    const leaving = departuresOf(action).flatMap((trip, index) => {
      const [source, target] = [findPlace(trip.from), findPlace(trip.to)];
      if (!source || !target) return [];
      const [start, goal] = [poseOf(source), poseOf(target)];
      const part = (from: number, to: number): number => from + (to - from) * SHORT_OF_GOAL;
      const end = { ...start, x: part(start.x, goal.x) + index * 12, y: part(start.y, goal.y) };
      return { face: trip.face, start, end, delay: 0, sent: { action, trip, source } };
    });
    // A deck is still there when its top card has gone.
    leaving.forEach(({ face, sent }) => sent.source.toggleAttribute('data-sent', face !== null));
    flights = [...flights, ...leaving];
  }

  function endWait(flight: Flight): void {
    flight.sent?.source.removeAttribute('data-sent');
    flights = flights.filter((other) => other !== flight);
  }

  /** Ends a sent card's wait, and returns where it had got to. */
  function settle(flight: Flight): Pose {
    const reached = flight.element ? poseOf(flight.element) : flight.end;
    endWait(flight);
    return reached;
  }

  function glideBack(flight: Flight): void {
    const source = flight.sent?.source;
    if (!source?.isConnected || travelMs() === 0) return endWait(flight);
    const start = settle(flight);
    release([{ face: flight.face, start, end: poseOf(source), delay: 0 }]);
    if (flight.face !== null) source.animate({ opacity: [0.2, 0.2] }, travelMs());
  }

  function startOf(trip: Trip<Face>): Pose | undefined {
    const waiting = flights.find(({ sent }) => sent && isSameWay(sent.trip, trip));
    const source = findPlace(trip.from);
    return waiting ? settle(waiting) : source && poseOf(source);
  }

  /** It is called before the page changes, so that each card starts from where it was. */
  async function launch(trips: Trip<Face>[]): Promise<void> {
    const duration = travelMs();
    if (duration === 0 || document.hidden || trips.length === 0) return;
    const starts = trips.map(startOf);
    await tick();
    const launched = trips
      .slice(0, MAX_IN_AIR - flights.length)
      .flatMap(({ face, to, becomes }, index) => {
        const [start, target, delay] = [starts[index], findPlace(to), index * STAGGER_MS];
        return start && target
          ? { face, start, end: poseOf(target), delay, hides: becomes && target }
          : [];
      });
    // Only once all are measured, or the page would be laid out again for each.
    for (const { hides, delay } of launched)
      if (hides) hides.animate({ opacity: [0, 0] }, duration + delay);
    release(launched);
  }

  function release(together: Flight[]): void {
    const last = together.at(-1);
    if (last) last.clears = together;
    flights = [...flights, ...together];
  }

  /** A big screen scales the table, which would throw fixed positions off. */
  function liftOut(layer: HTMLElement): () => void {
    document.body.append(layer);
    return () => layer.remove();
  }

  function fly(element: HTMLElement, flight: Flight): void {
    const transform = [flight.start, flight.end].map(
      ({ x, y, width }) =>
        `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${width / WIDTH})`,
    );
    const timing = {
      duration: travelMs(),
      delay: flight.delay,
      easing: 'cubic-bezier(.3,.6,.2,1)',
    };
    flight.element = element;
    const { sent, clears } = flight;
    const fill = sent ? 'both' : 'backwards';
    const gliding = element.animate({ transform, opacity: [1, 1] }, { ...timing, fill });
    if (clears) gliding.onfinish = () => (flights = flights.filter((one) => !clears.includes(one)));
  }
</script>

<div hidden>
  <div {@attach liftOut}>
    {#each flights as flight (flight)}
      <div
        class={['flight', { sent: flight.sent }]}
        style:--card="{WIDTH}px"
        {@attach (element) => fly(element, flight)}
      >
        {@render card(flight.face)}
      </div>
    {/each}
  </div>
</div>

<style>
  .flight {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 2;
    opacity: 0;
    pointer-events: none;
  }

  .sent {
    border-radius: 12% / 8.5%;
    outline: 2px dashed var(--lamp);
    outline-offset: 3px;
  }
</style>
