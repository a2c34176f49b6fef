import type { Seat } from '#generated/engine';
import type { Event, Settings, View } from '#generated/scenarios';
import { anyScreens, type Shout, type Totals } from '../../ui/game';
import LobbyNotes from './LobbyNotes.svelte';
import { narrate } from './words';

function situation({ round, rounds, tale, pause }: View): string {
  if (!tale) return round ? `Round ${round.number + 1} of ${rounds}` : 'The end';
  if (tale.chapters_in_all === 1 || pause === 'recess') return tale.title;
  return `${tale.title} · chapter ${tale.chapters.length} of ${tale.chapters_in_all}`;
}

function totals({ mode, phase, pause, players, rounds, tale }: View): Totals | undefined {
  if (['prologue', 'epilogue', 'over'].includes(phase) || pause === 'recess') return undefined;
  const isByRead = mode === 'campaign';
  const lines = players
    .map((player, seat) => ({
      ...player,
      seat,
      merit: player.points / (isByRead ? player.reads || 1 : 1),
    }))
    .filter(({ standing }) => standing !== 'left')
    .sort((a, b) => Number(b.ranked) - Number(a.ranked) || b.merit - a.merit)
    .map(({ seat, merit, ranked, reads }) => ({
      note: isByRead && !ranked ? `${reads} of 9 reads` : '',
      seat,
      total: merit.toFixed(isByRead ? 2 : 0).replace('-', '−'),
    }));
  const end = tale ? 'when the story ends' : `after round ${rounds}`;
  return { goal: `The best reader has the most points${isByRead ? ' a read' : ''} ${end}.`, lines };
}

function summarize({ content, pace }: Settings): string {
  const source = content === 'library' ? 'From the library' : 'For our team';
  return `${source} · ${pace === 'live' ? 'Live, with timers' : 'Relaxed, with no timers'}`;
}

function shouts({ players }: View, seats: Seat[]): Shout[] {
  const seat = seats.find((one) => players[one]?.standing === 'away');
  return seat === undefined ? [] : [{ label: 'I’m back', seat, action: { type: 'back' } }];
}

export const screens = anyScreens<Settings, View, Event>({
  loadMatch: () => import('./Match.svelte'),
  loadCreate: () => import('./create/Create.svelte'),
  LobbyNotes,
  loadHowToPlay: () => import('./HowToPlay.svelte'),
  situation,
  totals,
  summarize,
  shouts,
  narrate,
  whyPickUp: ({ phase }) => (phase === 'discuss' ? 'Won over?' : undefined),
});
