import type { Partnership } from '#generated/engine';
import { t } from '../lib/messages.svelte';
import type { IconName } from './art';

interface Colours {
  name: string;
  mark: IconName;
  tint: string;
}

/** No team shares a mark with a card colour. */
const TEAMS: readonly Omit<Colours, 'name'>[] = [
  { mark: 'circle', tint: '#8fd0ff' },
  { mark: 'triangle', tint: '#ff9d8a' },
  { mark: 'diamond', tint: '#d3b3ff' },
  { mark: 'square', tint: '#c4e877' },
  { mark: 'star', tint: '#fff1c2' },
];

export function coloursOf(team: Partnership | null | undefined): Colours | undefined {
  const colours = team === null || team === undefined ? undefined : TEAMS[team];
  if (!colours) return undefined;
  return {
    ...colours,
    get name() {
      return t('ui-team-name', { team: colours.mark });
    },
  };
}
