import type { Guide } from '#generated/engine';
import type {
  Address,
  ErrorMessage,
  History,
  Home,
  Invitation,
  Language,
  Named,
  NewTable,
  Replay,
  TableSummary,
} from '#generated/protocol';
import { Refused, UNREACHABLE } from './refusals';

const TIMEOUT_MS = 10_000;

/** With a body, the method is POST unless another is named. */
export function call<T>(path: string, body?: object, method = 'POST'): Promise<T> {
  const post = body && {
    method,
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json' },
  };
  return request(path, post);
}

export async function request<T>(path: string, init?: RequestInit, ms = TIMEOUT_MS): Promise<T> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), ms);
  try {
    const response = await fetch(`/api/${path}`, { ...init, signal: giveUp.signal });
    const reply: unknown = await response.json();
    if (response.ok) return reply as T;
    throw new Refused((reply as ErrorMessage).error);
  } catch (error) {
    throw error instanceof Refused ? error : new Refused(UNREACHABLE);
  } finally {
    clearTimeout(timer);
  }
}

/** A query string, without what is null. */
export function query(values: object): string {
  const given = Object.entries(values).filter(([, value]) => value !== null);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

const table = (code: string): string => `tables/${encodeURIComponent(code)}`;

export const api = {
  home: (): Promise<Home> => call('profile'),
  setName: (name: string): Promise<Named> => call('profile', { name } satisfies Named),
  setLanguage: (language: string): Promise<Language> =>
    call('profile/language', { language }, 'PUT'),
  address: (): Promise<Address> => call('address'),
  create: (wanted: NewTable): Promise<TableSummary> => call('tables', wanted),
  invitation: (code: string): Promise<Invitation> => call(table(code)),
  checkTv: (code: string): Promise<unknown> => call(`tv/${encodeURIComponent(code)}`),
  sit: (code: string): Promise<TableSummary> => call(`${table(code)}/seats`, {}),
  claim: (code: string, key: number): Promise<unknown> => call(`${table(code)}/claims`, { key }),
  withdrawClaim: (code: string): Promise<unknown> => call(`${table(code)}/claims`, {}, 'DELETE'),
  guide: (game: string): Promise<Guide> => call(`games/${game}/guide`),
  history: (from: number): Promise<History> => call(`matches?from=${from}`),
  replay: (id: string, from: number): Promise<Replay> =>
    call(`matches/${encodeURIComponent(id)}?from=${from}`),
};
