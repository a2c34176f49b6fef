import { Remembered } from '../lib/remembered.svelte';

const MAX_TABLES = 20;

/** What this browser has seen of a table. */
interface Visit {
  table: string;
  /** Tells the last chat message that was read from any other. */
  lastRead?: string;
  /** The number of a match that I played in, until I have seen how it ended. */
  unseenMatch?: number;
  /** The `seq` of the last view that was in sight. */
  seenSeq?: number;
}

/** The latest first. */
const visits = new Remembered<Visit[]>('visits', []);

export function visitTo(table: string): Visit {
  return visits.value.find((visit) => visit.table === table) ?? { table };
}

export function noteVisit(table: string, seen: Omit<Visit, 'table'>): void {
  const [before, others] = [visitTo(table), visits.value.filter((visit) => visit.table !== table)];
  const after = { ...before, ...seen };
  if (JSON.stringify(after) !== JSON.stringify(before))
    visits.value = [after, ...others].slice(0, MAX_TABLES);
}
