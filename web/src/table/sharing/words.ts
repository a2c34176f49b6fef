import type { LiveTable } from '../../net/table.svelte';
import type { GameScreens } from '../../ui/game';

/** What has just happened, as far as everyone may know. */
export function lastDeed({ match }: LiveTable, screens: GameScreens): string {
  if (match?.seat !== null) return '';
  return screens.narrate?.(match.history, (seat) => match.who(seat), match.view).at(-1) ?? '';
}
