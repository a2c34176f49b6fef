import type {
  ChatText,
  DilemmasPage,
  Imported,
  ListedDilemma,
  PastRounds,
  Preview,
  SavedDilemma,
  WritingStatus,
} from '#generated/protocol';
import { call, query, request } from './api';

const UPLOAD_MS = 60_000;

/** A team's own dilemmas, or with no team my own. */
export class DilemmasApi {
  readonly #path: string;

  constructor(team: string | undefined) {
    this.#path = `${team ? `teams/${encodeURIComponent(team)}` : 'profile'}/scenarios`;
  }

  list = (): Promise<DilemmasPage> => call(this.#path);
  /** It may be sent as the tab closes. */
  save = (id: string, dilemma: SavedDilemma): Promise<ListedDilemma> =>
    request(`${this.#path}/${encodeURIComponent(id)}`, {
      method: 'PUT',
      body: JSON.stringify(dilemma),
      keepalive: true,
    });
  /** With `draft`, it is refused if someone has added it meanwhile. */
  withdraw = (id: string, draft: boolean): Promise<unknown> =>
    call(`${this.#path}/${encodeURIComponent(id)}?${query({ draft })}`, {}, 'DELETE');
  import = (file: Blob): Promise<Imported> =>
    request(`${this.#path}/import`, { method: 'POST', body: file }, UPLOAD_MS);
  download = (file: 'pack.json' | 'sheet.csv'): string => `/api/${this.#path}/${file}`;
  prompt = (): Promise<ChatText> => call(`${this.#path}/prompt`);
  paste = (text: string): Promise<Imported> => call(`${this.#path}/reply`, { text });
  askForDrafts = (): Promise<unknown> => call(`${this.#path}/drafts`, {});
}

/** The page makes it, so that saving twice on a slow link adds one dilemma. */
export function newDilemmaId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return `own-${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export const dealtApi = {
  /** `team` is null for none, and undefined for the table's usual one. */
  preview: (code: string, team: string | null | undefined): Promise<Preview> =>
    call(`tables/${code}/scenarios?${query({ team: team === null ? 'none' : (team ?? null) })}`),
  writing: (code: string): Promise<WritingStatus | null> => call(`tables/${code}/writing`),
  rounds: (match: string): Promise<PastRounds> =>
    call(`matches/${encodeURIComponent(match)}/rounds`),
};
