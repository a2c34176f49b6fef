import type { TableMessage } from '#generated/protocol';
import { findGame } from '../games/catalog';
import { t } from '../lib/messages.svelte';

/** What has changed between two pictures of a table that people should be told. */
export function newsOf(before: TableMessage, after: TableMessage): string[] {
  return [departures, endings, wishes, sharing, newHost].flatMap((news) => news(before, after));
}

function departures(before: TableMessage, after: TableMessage): string[] {
  const stays = (key: number): boolean =>
    after.seats.some((seat) => seat.key === key && !seat.left);
  if (after.match_number !== before.match_number) return [];
  return before.seats.flatMap(({ key, name, left, bot }, seat) => {
    if (left || bot || stays(key) || before.status !== 'playing') return [];
    const heir = after.status === 'playing' && after.keeps_seats ? after.seats[seat] : undefined;
    return heir?.bot ? t('table-left-to-bot', { name, bot: heir.name }) : t('table-left', { name });
  });
}

function endings(before: TableMessage, after: TableMessage): string[] {
  const wasOn = before.status === 'playing' && !before.adjourned;
  const isGivenUp = after.status === 'lobby' && after.matches_played === before.matches_played;
  const isKept = after.set_aside.some((aside) => aside.match_number === before.match_number);
  return wasOn && isGivenUp && !isKept ? [t('table-given-up')] : [];
}

function wishes(before: TableMessage, after: TableMessage): string[] {
  return after.regulars.flatMap(({ key, name, wish }) => {
    const isNew = wish !== before.regulars.find((regular) => regular.key === key)?.wish;
    const game = isNew && key !== after.your_key && findGame(wish ?? '');
    return game ? t('table-suggests', { name, game: game.name }) : [];
  });
}

function sharing(before: TableMessage, after: TableMessage): string[] {
  return after.regulars.flatMap(({ key, name, plays_on }) => {
    const earlier = before.regulars.find((regular) => regular.key === key);
    const owner = after.regulars.find((regular) => regular.key === plays_on);
    const isNews = earlier && owner && earlier.plays_on !== plays_on && plays_on !== after.your_key;
    return isNews ? t('table-plays-on', { name, other: owner.name }) : [];
  });
}

function newHost(before: TableMessage, after: TableMessage): string[] {
  const host = after.regulars.find(({ key }) => key === after.host_key);
  if (!host || host.key === before.host_key) return [];
  return [t('table-new-host', { name: host.name, you: host.key === after.your_key })];
}
