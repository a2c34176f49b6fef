import { expect, test, vi } from 'vitest';
import { findGame } from '../games/catalog';
import { fit } from './games';
import { tell } from './words';

vi.mock('../net/profile.svelte', () => ({ profile: { tiles: [] } }));

test('the picker says whether a game suits tonight’s number', () => {
  const words = (game, people) => fit(findGame(game), people).words;
  expect([1, 2, 6, 8, 12].map((people) => words('level10', people))).toEqual([
    'Fits, with 1 bot',
    'Fits you both',
    'Fits all 6 of you',
    'Fits all 8 of you with two decks',
    'Seats 10 with two decks, so 2 would watch',
  ]);
  expect(words('scenarios', 1)).toBe('Needs 1 more player');
});

test('a recap crowns one person, several, or nobody', () => {
  const verdict = (period, ...wins) => {
    const people = wins.map((won, index) => ({
      name: 'ABC'[index],
      wins: won,
      rank: won === wins[0] ? 1 : 2,
    }));
    return tell({ period, season: 2, people, evenings: [0], games: [] }).verdict;
  };
  expect(verdict('tonight', 2, 1)).toBe('A wins the evening');
  expect(verdict('season', 2, 2, 1)).toBe('A and B share season 2');
  expect(verdict('tonight', 0, 0)).toBe('No person won a match in the evening');
});
