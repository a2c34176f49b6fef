import type { TableMessage } from '#generated/protocol';
import { findGame } from '../games/catalog';
import { isolate } from '../lib/messages.svelte';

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
    return `${isolate(name)} has left.${heir?.bot ? ` ${heir.name}, a bot, takes over.` : ''}`;
  });
}

function endings(before: TableMessage, after: TableMessage): string[] {
  const wasOn = before.status === 'playing' && !before.adjourned;
  const isGivenUp = after.status === 'lobby' && after.matches_played === before.matches_played;
  const isKept = after.set_aside.some((aside) => aside.match_number === before.match_number);
  return wasOn && isGivenUp && !isKept ? ['The match was given up. It counts for nobody.'] : [];
}

function wishes(before: TableMessage, after: TableMessage): string[] {
  return after.regulars.flatMap(({ key, name, wish }) => {
    const isNew = wish !== before.regulars.find((regular) => regular.key === key)?.wish;
    const game = isNew && key !== after.your_key && findGame(wish ?? '');
    return game ? `${isolate(name)} suggests ${game.name}.` : [];
  });
}

function sharing(before: TableMessage, after: TableMessage): string[] {
  return after.regulars.flatMap(({ key, name, plays_on }) => {
    const earlier = before.regulars.find((regular) => regular.key === key);
    const owner = after.regulars.find((regular) => regular.key === plays_on);
    const isNews = earlier && owner && earlier.plays_on !== plays_on && plays_on !== after.your_key;
    return isNews ? `${isolate(name)} plays on ${isolate(owner.name)}’s phone.` : [];
  });
}

function newHost(before: TableMessage, after: TableMessage): string[] {
  const host = after.regulars.find(({ key }) => key === after.host_key);
  if (!host || host.key === before.host_key) return [];
  return [`${host.key === after.your_key ? 'You are' : `${isolate(host.name)} is`} now the host.`];
}
