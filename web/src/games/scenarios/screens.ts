import type { Seat } from '#generated/engine';
import type { Event, Settings, View } from '#generated/scenarios';
import { t } from '../../lib/messages.svelte';
import { told } from '../../net/passages.svelte';
import { anyScreens, type Shout, type Totals } from '../../ui/game';
import LobbyNotes from './LobbyNotes.svelte';
import { average, narrate, plain } from './words';

function situation({ round, rounds, tale, pause }: View): string {
  if (!tale)
    return round
      ? t('scenarios-round-of', { round: round.number + 1, rounds: rounds ?? 0 })
      : t('scenarios-the-end');
  const title = told(tale.title);
  if (tale.chapters_in_all === 1 || pause === 'recess') return title;
  return t('scenarios-chapter-of', {
    title,
    chapter: tale.chapters.length,
    chapters: tale.chapters_in_all,
  });
}

function totals({ mode, phase, pause, players, rounds }: View): Totals | undefined {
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
      note: isByRead && !ranked ? t('scenarios-unranked', { count: reads }) : '',
      seat,
      total: isByRead ? average(merit) : plain(merit),
    }));
  return { goal: t('scenarios-goal', { mode, rounds: rounds ?? 0 }), lines };
}

function summarize({ content, pace }: Settings): string {
  return [
    content === 'library' ? t('scenarios-summary-library') : t('scenarios-summary-team'),
    pace === 'live' ? t('scenarios-summary-live') : t('scenarios-summary-relaxed'),
  ].join(' · ');
}

function shouts({ players }: View, seats: Seat[]): Shout[] {
  const seat = seats.find((one) => players[one]?.standing === 'away');
  return seat === undefined ? [] : [{ label: t('scenarios-back'), seat, action: { type: 'back' } }];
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
  whyPickUp: ({ phase }) => (phase === 'discuss' ? t('scenarios-won-over') : undefined),
});
