import type { Outcome, Seat } from '#generated/engine';
import type { SeatInfo } from '#generated/protocol';
import type { Action, Event, Judged, Settings, View } from '#generated/scenarios';
import { isolate, t } from '../../lib/messages.svelte';
import type { Who } from '../../lib/seats';
import { list } from '../../lib/words';
import type { Match } from '../../net/match.svelte';
import type { LiveTable } from '../../net/table.svelte';
import { confidenceName, letter } from './words';

/** A match of Scenarios, in which the Panel's characters count as players. */
export class Play {
  readonly table: LiveTable;
  readonly match: Match<View, Action, Event>;

  constructor(match: Match, table: LiveTable) {
    this.table = table;
    this.match = match as Match<View, Action, Event>;
  }

  get view(): View {
    return this.match.view;
  }

  get seat(): Seat | null {
    return this.match.seat;
  }

  get awaiting(): Seat[] {
    return this.match.awaiting;
  }

  get outcome(): Outcome | null {
    return this.match.outcome;
  }

  get isSolo(): boolean {
    return this.view.panel.length > 0;
  }

  get settings(): Settings | undefined {
    return this.table.info?.settings as Settings | undefined;
  }

  /** Whether I have a part in this phase. */
  get isCast(): boolean {
    return this.seat !== null && this.view.cast.includes(this.seat);
  }

  get isDone(): boolean {
    return this.seat !== null && this.view.done.includes(this.seat);
  }

  /** Those who have a part and have not finished it. */
  get pending(): Seat[] {
    return this.view.cast.filter((seat) => !this.view.done.includes(seat));
  }

  /** My first choice, counting one that is still on its way. */
  get first(): number | null {
    return this.sending('choose').at(-1)?.option ?? this.view.round?.mine?.first ?? null;
  }

  /** Likewise my runner-up. */
  get runnerUp(): number | null {
    return this.sending('runner_up').at(-1)?.option ?? this.view.round?.mine?.runner_up ?? null;
  }

  /** My moves of one type that have had no answer, oldest first. */
  sending<Type extends Action['type']>(type: Type): Extract<Action, { type: Type }>[] {
    return this.match.pending.filter(
      (action): action is Extract<Action, { type: Type }> => action.type === type,
    );
  }

  can(type: Action['type']): boolean {
    return this.match.actions.some((action) => action.type === type);
  }

  /** Filling in a ballot takes many quick taps, and none may be dropped or land in another phase. */
  act(action: Action): void {
    const moment = momentOf(this.view);
    this.match.act(action, {
      mayFollow: () => true,
      stillFits: (view) => momentOf(view) === moment,
    });
  }

  who(seat: Seat): Who {
    const character = this.view.panel.find((one) => one.seat === seat);
    return character ? { name: isolate(character.name), you: false } : this.match.who(seat);
  }

  /** "You" or "Ana". */
  name(seat: Seat): string {
    return t('scenarios-name-or-you', { ...this.who(seat) });
  }

  /** "You, Ana and Jo". */
  names(seats: readonly Seat[]): string {
    const meFirst = [...seats].sort((a, b) => Number(b === this.seat) - Number(a === this.seat));
    return list(meFirst.map((seat) => this.name(seat)));
  }

  /** "Ana read you as B, and said Sure." */
  describeSurprise({ reader, subject, option, confidence }: Judged): string {
    const { name: other, you: otherIsYou } = this.who(subject);
    return t('scenarios-surprise', {
      ...this.who(reader),
      other,
      otherIsYou,
      letter: letter(option),
      confidence: confidenceName(confidence),
    });
  }

  face(seat: Seat): SeatInfo | undefined {
    const name = this.view.panel.find((one) => one.seat === seat)?.name;
    if (!name) return this.table.seats[seat];
    return {
      key: seat,
      name,
      online: true,
      bot: 'normal',
      team: null,
      left: false,
      stand_in: false,
      wins: 0,
      guest: false,
    };
  }
}

/** A skip changes the scenario, and not the round's number. */
function momentOf({ phase, round, tale }: View): string {
  return [phase, round?.number, tale ? tale.chapters.length : round?.situation].join();
}
