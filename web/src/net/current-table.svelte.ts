/** The table that this page is at. It belongs to the app, so a look at a team's page does not end the call. */
import { Connection, type Entrance } from './connection.svelte';
import { LiveTable } from './table.svelte';

let current: LiveTable | undefined;
let release: (() => void) | undefined;

export const currentTable = (): LiveTable | undefined => current;

export function enterTable(code: string, entrance: Entrance): LiveTable {
  if (current?.connection.code !== code || current.connection.gone) leaveTable();
  // What it derives would stop changing with the page that made it, unless it has a root of its own.
  release ??= $effect.root(() => void (current = new LiveTable(new Connection(code, entrance))));
  return current as LiveTable;
}

export function leaveTable(): void {
  current?.close();
  release?.();
  current = release = undefined;
}
