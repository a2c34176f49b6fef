import type { Refusal } from '#generated/engine';
import { type Args, find, language, need, t } from '../lib/messages.svelte';

/** One that the page has made, in its own words. */
type Own = Refusal & { isOwn?: true };

/** Its key is its code, or `code.which`. */
export function refusal(key: string, words: () => string): Own {
  return {
    code: key.replace(/\..*/, ''),
    key,
    isOwn: true,
    get message() {
      return words();
    },
  };
}

export const UNREACHABLE = refusal('unreachable', () => t('net-unreachable'));
export const OLD_PAGE = refusal('unknown_game.old_page', () => t('net-old-page'));

/** The server's sentences are in English, so only other languages have any to load. */
export function loadRefusals(): void {
  if (language().tag !== 'en') need('refusal').catch(() => undefined);
}

/** Why, in the page's language. It is in English until those words are here, or if it is meant for programs. */
export function explain(reason: Own | Refused): string {
  if (reason instanceof Refused) return reason.message;
  if (reason.isOwn || language().tag === 'en') return reason.message;
  loadRefusals();
  // A dilemma's field comes as its CSV heading, such as "option 2".
  const [part = '', number = ''] = String(reason.args?.field).split(' ');
  const args = { ...reason.args, field: find('refusal-field', { part, number }) } as Args;
  return find(`refusal-${reason.key.replace(/[._]/g, '-')}`, args) ?? reason.message;
}

/** A refusal, thrown. */
export class Refused extends Error {
  readonly code: string;
  readonly key: string;
  readonly args: Refusal['args'];
  #reason: Refusal;

  constructor(reason: Refusal) {
    super();
    [this.code, this.key, this.args, this.#reason] = [reason.code, reason.key, reason.args, reason];
  }

  override get message(): string {
    return explain(this.#reason);
  }
}
