import type { Component, Snippet } from 'svelte';
import type { Seat } from '#generated/engine';
import type { NewTable, SeatInfo } from '#generated/protocol';
import type { Who } from '../lib/seats';
import type { Match } from '../net/match.svelte';
import type { LiveTable } from '../net/table.svelte';

/** A game as the home page knows it. The rest loads when it is needed. */
export interface Game {
  id: string;
  name: string;
  tagline: string;
  players: string;
  /** What a table's picker says of it: how many it seats, whether bots can be among them, and how long it takes. */
  together: { fewest: number; most: number; bots: boolean; takes: string };
  /** The house rule that it needs for more than so many players. */
  crowd?: { over: number; needs: string };
  /** The colour of its tile. */
  tint: string;
  /** Ways to play it, one of which is picked first. The first is the default. Browsers remember an `id`. */
  modes?: { id: string; label: string; hint: string; settings: object }[];
  /** Whether it has a `loadCreate`. */
  asksAtCreate?: boolean;
  Art: Component;
  load(): Promise<GameScreens>;
}

export interface MatchProps {
  /** It never changes: another match gets another component. */
  match: Match;
  /** A replay has none. */
  table?: LiveTable;
  /** The dock for the final screen. */
  afterMatch: Snippet;
}

export interface CreateProps {
  /** The mode that was picked, and its settings. */
  label: string;
  settings: object;
  /** Whether it is for a table that has people at it already. */
  atTable?: boolean;
  create: (wanted: Omit<NewTable, 'game'>) => Promise<void>;
  onclose: () => void;
}

export interface RulesProps<Settings> {
  /** The game's id, for screens that serve more than one. */
  game: string;
  settings: Settings;
  /** Left out when the rules may be read but not changed. */
  onchange: ((settings: Partial<Settings>) => void) | undefined;
}

export interface Totals {
  /** What wins, as a sentence. */
  goal: string;
  /** Best first. */
  lines: { seat: Seat; total: number | string; note?: string }[];
}

/** Something that a player may do out of turn, for which they need not see their hand. */
export interface Shout<Action = unknown> {
  label: string;
  seat: Seat;
  action: Action;
  /** Whether it is void once anything else has happened. */
  exact?: boolean;
}

export interface GameScreens<
  Settings = unknown,
  View = unknown,
  Event = unknown,
  Action = unknown,
> {
  /** A lobby has no need of it, and it is most of a game. */
  loadMatch(): Promise<{ default: Component<MatchProps> }>;
  /** Left out by a game with no house rules, as is `summarize`. */
  loadRules?(): Promise<{ default: Component<RulesProps<Settings>> }>;
  /** A sheet of what must be settled before there is a table. */
  loadCreate?(): Promise<{ default: Component<CreateProps> }>;
  /** Shown in the lobby, under the seats. */
  LobbyNotes?: Component<{ table: LiveTable }>;
  /** Its own items in the menu. */
  MenuItems?: Component;
  loadHowToPlay(): Promise<{ default: Component }>;
  /** The house rules in a line. */
  summarize?(settings: Settings): string;
  /** A few words for under the title, such as the round. */
  situation(view: View): string;
  /** The points so far, during a round of a game that has any. */
  totals?(view: View): Totals | undefined;
  /** Moves in words, for someone who missed them. */
  narrate?(events: Event[], who: (seat: Seat) => Who, view: View): string[];
  /** What those who share a phone can shout while it is between them. `seats` has the last holder first. */
  shouts?(view: View, seats: Seat[], around: readonly SeatInfo[]): Shout<Action>[];
  /** A question, if there is something that they could now do only in their own view. */
  whyPickUp?(view: View): string | undefined;
  /** A hint in words. Left out by a game with none. */
  advise?(action: Action, name: (seat: Seat) => string, view: View, offered: Action[]): string;
}

/** Forgets a game's types. The server sends a table only its own game's settings and views. */
export function anyScreens<Settings, View, Event = unknown, Action = unknown>(
  screens: GameScreens<Settings, View, Event, Action>,
): GameScreens {
  return screens as GameScreens;
}
