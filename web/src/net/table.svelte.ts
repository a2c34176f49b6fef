import type { Seat } from '#generated/engine';
import type { RegularInfo, SeatInfo, Standings, TableMessage, ToServer } from '#generated/protocol';
import { notice } from '../lib/notice.svelte';
import { nameOf, withFormerNamed } from '../lib/seats';
import { soundsBesideTv } from '../lib/sound.svelte';
import { isolate } from '../lib/messages.svelte';
import { Chat } from './chat.svelte';
import type { Fate } from './commands.svelte';
import type { Connection, Incoming } from './connection.svelte';
import { Match, type Surroundings } from './match.svelte';
import { SharedPhone } from './shared-phone.svelte';
import { Voice } from './voice/voice.svelte';

type Aside =
  | 'replay'
  | 'form-team'
  | 'games'
  | 'absentees'
  | 'standings'
  | 'table'
  | 'totals'
  | 'share'
  | { person: number }
  | { lookOf: number };

const ABOUT_THE_NEXT: (Aside | null)[] = ['games', 'absentees', 'standings'];

/** A table as this page knows it: its people, their talk, and the match that is on. */
export class LiveTable implements Surroundings {
  readonly connection: Connection;
  #confirmed = $state.raw<TableMessage | null>(null);
  /** With any change of mine that is still on its way. */
  readonly info = $derived.by(
    () => this.#confirmed && this.connection.commands.expect(this.#confirmed),
  );
  /** Each match has a new one, so nothing of the last outlives it. */
  match = $state.raw<Match | null>(null);
  /** What this person has opened, which must outlast whatever the others do meanwhile. */
  aside = $state.raw<Aside | null>(null);
  /** Tells the recap that this person has closed from any other. */
  #dismissedRecap = $state('');
  /** The team that the host has picked for the next match, if they have said. */
  nextTeam = $state<string | null>();
  onTv = $state(false);
  readonly chat = new Chat(this);
  readonly phone = new SharedPhone(() => this.connection);
  readonly voice = new Voice(() => this.connection);

  constructor(connection: Connection) {
    this.connection = connection;
    connection.listen((event) => this.#follow(event));
  }

  get seats(): SeatInfo[] {
    return withFormerNamed(this.info?.seats ?? []);
  }

  get isPassive(): boolean {
    return this.connection.isScreen;
  }

  get playsEverySound(): boolean {
    return this.onTv || !this.info?.screen_sounds || soundsBesideTv.value;
  }

  get isPaused(): boolean {
    return this.info?.tempo?.paused === true;
  }

  /** Whether the match waits for me, and I can move. */
  get isMyTurn(): boolean {
    return !!this.match?.isAwaited && !this.connection.gone && !this.isPaused;
  }

  /** Unless I am only an onlooker. */
  get me(): RegularInfo | undefined {
    return this.info?.regulars.find(({ key }) => key === this.info?.your_key);
  }

  get myKey(): number | undefined {
    return this.me?.key;
  }

  get isHost(): boolean {
    return this.myKey !== undefined && this.myKey === this.info?.host_key;
  }

  /** Ready for a sentence. */
  get hostName(): string {
    return isolate(this.person(this.info?.host_key)?.name ?? '');
  }

  get isBetweenMatches(): boolean {
    return this.info?.status !== 'playing' || this.info.adjourned;
  }

  /** Those who would be left out of the next match only because their link has just gone. */
  get absentees(): RegularInfo[] {
    const { info } = this;
    if (!info || info.picks_up) return [];
    return info.regulars
      .filter(({ was_here }) => was_here || info.matches_played === 0)
      .filter(
        ({ key, sits_out, sent_away }) => !info.dealt_in.includes(key) && !sits_out && !sent_away,
      )
      .slice(0, info.max_players - info.dealt_in.length);
  }

  /** Whether I would play, if the next match began now. */
  get isDealtIn(): boolean {
    return this.info?.dealt_in.includes(this.myKey ?? -1) ?? false;
  }

  /** Whether there are players for another match. */
  get hasEnough(): boolean {
    const { info } = this;
    return !!info && info.dealt_in.length + this.absentees.length >= info.min_players;
  }

  /** The recap that is on show, until I close it. */
  get recap(): Standings | undefined {
    const recap = this.info?.recap ?? undefined;
    return recap && markOf(recap) !== this.#dismissedRecap ? recap : undefined;
  }

  /** Whether it is one person's table, which has no lobby and no invitation. */
  get isSolo(): boolean {
    return this.info?.max_players === 1;
  }

  /** Whether I may remove people for good, and delete the table. */
  get isOwner(): boolean {
    return this.myKey !== undefined && this.myKey === this.info?.keeper_key;
  }

  /** Whoever has this key, with their seat if they have one. */
  person(key: number | null | undefined): SeatInfo | RegularInfo | undefined {
    const seat = this.seats.find((one) => one.key === key);
    const regular = this.info?.regulars.find((one) => one.key === key);
    return seat && !seat.left ? seat : (regular ?? seat);
  }

  /** Whether the person who has this key is me, or plays on my phone. */
  isOnMyPhone(key: number): boolean {
    const regular = this.info?.regulars.find((one) => one.key === key);
    return this.myKey !== undefined && [regular?.key, regular?.plays_on].includes(this.myKey);
  }

  /** Gives a shared phone to the player in `seat`, or to nobody. Nothing of the last one's view stays. */
  passPhone(seat: Seat | null): void {
    if (seat === this.phone.holder) return;
    this.match = null;
    notice.dismiss();
    this.phone.hold(seat);
  }

  showPerson(key: number): void {
    this.aside = { person: key };
  }

  name(seat: Seat): string {
    return nameOf(this.seats[seat]);
  }

  /** Returns whether it could be sent. If so, `then` is told what came of it. */
  send(message: ToServer, then?: (fate: Fate) => void): boolean {
    return this.connection.command(message, then);
  }

  start(): void {
    if (this.absentees.length > 0) this.aside = 'absentees';
    else this.startNow();
  }

  startNow(): void {
    this.send({ type: 'start', team: this.nextTeam }, (fate) => {
      // From now on it is the table's own.
      if (fate === 'done') this.nextTeam = undefined;
    });
  }

  endEvening(): void {
    this.send({ type: 'show_recap', shown: true }, (fate) => {
      if (fate === 'done') [this.aside, this.#dismissedRecap] = [null, ''];
    });
  }

  dismissRecap(): void {
    if (this.recap) this.#dismissedRecap = markOf(this.recap);
  }

  close(): void {
    this.voice.leave();
    this.connection.close();
  }

  #follow(event: Incoming): void {
    const wasBetweenMatches = this.isBetweenMatches;
    this.voice.follow(event);
    const isForHolder = event.type !== 'view' || this.phone.admits(event);
    if (
      event.type === 'view' &&
      this.match?.seat !== (isForHolder ? event.seat : this.phone.holder)
    )
      this.match = null;
    if (!isForHolder) return;
    this.match?.follow(event);
    switch (event.type) {
      case 'connected':
        // Whatever chat there is will follow.
        this.chat.lines = [];
        this.connection.commands.give(
          { type: 'sync' },
          (fate) => fate === 'lost' || this.chat.caughtUp(),
        );
        break;
      case 'table':
        if (event.match_number !== this.#confirmed?.match_number) {
          this.match = null;
          this.phone.reset();
        }
        this.#confirmed = event;
        // What was about the next match is out of date once it has begun.
        if (!this.isBetweenMatches && wasBetweenMatches && ABOUT_THE_NEXT.includes(this.aside))
          this.aside = null;
        break;
      case 'view':
        this.match ??= new Match(this.#matchId, event, this, this.connection);
        break;
      case 'chat':
        this.chat.receive(event.lines, event.whole);
        break;
      case 'gone':
        this.voice.leave();
        break;
      default:
    }
  }

  get #matchId(): string {
    return `${this.info?.id}:${this.info?.match_number}`;
  }
}

const markOf = ({ period, season, matches, evenings }: Standings): string =>
  `${period} ${season} ${matches} ${evenings.join()}`;
