import type { Seat } from '#generated/engine';
import type { Action, Color, Event, Handle, Play, View } from '#generated/uno';
import { afterPaint } from '../../lib/motion';
import type { Match } from '../../net/match.svelte';
import { tapsTwice } from './preferences';

export type UnoMatch = Match<View, Action, Event>;

/** A choice that must be made before a card is sent. Until then nothing has been played. */
export interface Question<T> {
  options: { value: T; choose: () => void }[];
  /** The answer that is on its way to the server. */
  chosen?: T;
  cancel?: () => void;
}

/** My side of the table: what the server offers me, and the card that I am half way through playing. */
export class Hand {
  readonly match: UnoMatch;
  #raised = $state<Handle | null>(null);
  /** The raised card, once it has been seen to rise. Its question rearranges the whole table. */
  #asking = $state<Handle | null>(null);

  readonly colors: Question<Color> | undefined = $derived.by(() => {
    const named = this.match.actions.flatMap((action) =>
      action.type === 'choose' ? { value: action.color, choose: () => this.match.act(action) } : [],
    );
    const question = named.length > 0 ? { options: named } : this.#ask((play) => play.color);
    const [chosen] = this.match.pending.flatMap((sent) => ('color' in sent && sent.color) || []);
    return question && chosen ? { options: question.options, chosen } : question;
  });

  readonly targets: Question<Seat> | undefined = $derived(this.#ask((play) => play.target));

  constructor(match: UnoMatch) {
    this.match = match;
    // The chance may pass while I think, and must not come back by itself on a later turn.
    $effect(() => {
      if (this.#raised !== null && this.plays(this.#raised).length === 0) this.#raised = null;
    });
  }

  /** The card that is waiting for its colour, its target or a second tap. */
  get raised(): Handle | null {
    return this.#raised;
  }

  get isMyTurn(): boolean {
    return this.match.isAwaited && !this.match.view.result;
  }

  get canPlay(): boolean {
    return this.may('play');
  }

  get awaitsSecondTap(): boolean {
    return this.#raised !== null && this.plays(this.#raised).length === 1;
  }

  /** UNO! and a card may follow each other at once. A catch or a jump-in is only for the moment shown. */
  act(action: Action): void {
    const exact = action.type === 'catch' || (action.type === 'play' && !this.isMyTurn);
    const mayFollow = (ahead: Action): boolean =>
      !exact && [action.type, ahead.type].includes('call');
    this.match.act(action, { exact, mayFollow });
  }

  may(type: Action['type']): boolean {
    return this.match.actions.some((action) => action.type === type);
  }

  plays(card: Handle): Play[] {
    return this.match.actions.flatMap((action) =>
      action.type === 'play' && action.card === card ? action : [],
    );
  }

  /** Plays a card, or asks what it needs first. One that is not offered is sent to hear why not. */
  tap(card: Handle): void {
    const [play = { card }, ...others] = this.plays(card);
    const needsSecondTap = tapsTwice.value && this.#raised !== card && this.plays(card).length > 0;
    if (others.length === 0 && !needsSecondTap) return this.#send(play);
    [this.#raised, this.#asking] = [this.#raised === card ? null : card, null];
    afterPaint(() => (this.#asking = this.#raised));
  }

  #send(play: Play): void {
    // A colour stays on show as chosen, until its card has gone.
    if (!play.color) this.#raised = null;
    this.act({ ...play, type: 'play' });
  }

  #ask<T>(detail: (play: Play) => T | undefined): Question<T> | undefined {
    const card = this.#asking;
    if (card === null || card !== this.#raised || this.awaitsSecondTap) return undefined;
    const options = this.plays(card).flatMap((play) => {
      const value = detail(play);
      return value === undefined ? [] : { value, choose: () => this.#send(play) };
    });
    return options.length > 0 ? { options, cancel: () => (this.#raised = null) } : undefined;
  }
}
