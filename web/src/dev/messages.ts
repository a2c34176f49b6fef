/** What the page and its seats' frames tell each other. */
import type { Refusal } from '#generated/engine';
import type { Trial, TrialPosition, ViewMessage } from '#generated/protocol';
import { call } from '../net/api';

export type ToSeat =
  /** `run` changes unless the view follows straight from the last. */
  | { type: 'show'; run: number; trial: Trial; seats: number; view: ViewMessage }
  | { type: 'refused'; seq: number; error: Pick<Refusal, 'message'> };

export type ToPage =
  { type: 'ready' } | { type: 'act'; seq: number; seat: number; action: unknown };

export const fetchPosition = (trial: Trial): Promise<TrialPosition> => call('dev/position', trial);
