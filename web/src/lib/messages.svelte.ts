/** The page's words, in the language that it is showing. They are written in `web/locales`. */
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { untrack } from 'svelte';
import { FOLDER, LANGUAGES } from 'virtual:languages';
import type { Messages } from '#generated/messages';

export type Language = (typeof LANGUAGES)[number];
export type Args = Record<string, string | number | boolean>;
/** Where some messages are, in a language. */
export type Source = (tag: string) => string;

/** Stands for `<b>` and `</b>` in a message. Nobody can type it, so a name can never be taken for markup. */
export const MARK = '\u0001';
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Bidi_Control}]/u;
const TIMEOUT_MS = 20_000;

let shown = $state.raw(LANGUAGES[0]);
let latestAsked = LANGUAGES[0];
/** Rises as messages arrive, for whatever has found one missing. */
let arrivals = $state(0);
const sources: Record<string, Source> = {};
const bundles: Record<string, FluentBundle> = {};
const fetches: Record<string, Promise<void> | undefined> = {};

export const language = (): Language => shown;

/** A message with its blanks filled. The build finds each call, so `id` must be written out in it. */
export function t<Id extends keyof Messages>(id: Id, ...[args]: Messages[Id]): string {
  return find(id, args) ?? '';
}

/** One whose id the server gives, if it has been loaded. */
export function find(id: string, args: Args = {}): string | undefined {
  const bundle = bundleOf(shown);
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) return void arrivals;
  const values = Object.entries(args).map(([name, value]) => {
    if (typeof value === 'boolean') return [name, value ? 'yes' : 'no'];
    // Right to left, Fluent isolates every blank itself.
    return [name, typeof value === 'string' && shown.direction === 'ltr' ? isolate(value) : value];
  });
  return bundle.formatPattern(pattern, Object.fromEntries(values), []);
}

/** A name made safe to put among other words: one that is written the other way cannot reorder them. */
export function isolate(name: string): string {
  const isAtRisk = shown.direction === 'rtl' || RIGHT_TO_LEFT.test(name);
  return name && isAtRisk && !name.includes('\u2068') ? `\u2068${name}\u2069` : name;
}

/** Loads one part of the messages, now and in any language that is shown later. */
export async function need(part: string, source?: Source): Promise<void> {
  sources[part] = source ?? ((tag) => `${FOLDER}/${tag}/${part}.txt`);
  // Otherwise a change of language would load the screen afresh, and lose what is typed in it.
  const current = untrack(language);
  await load(current, part);
  if (current !== untrack(language)) await need(part, source);
}

/** The build wraps each `import()` in this, so that a screen arrives with its words. */
export async function withMessages<Module>(part: string, module: Promise<Module>): Promise<Module> {
  return (await Promise.all([module, need(part)]))[0];
}

/** Loads all that the page needs so far, in a language that it may have to show. */
export async function prepare(wanted: Language): Promise<void> {
  sources.first ??= (tag) => `${FOLDER}/${tag}/first.txt`;
  const parts = Object.keys(sources);
  await Promise.all(parts.map((part) => load(wanted, part)));
  if (Object.keys(sources).length > parts.length) await prepare(wanted);
}

/** Changes the language, once its words are here. */
export async function show(wanted: Language): Promise<void> {
  latestAsked = wanted;
  await prepare(wanted);
  if (latestAsked === wanted) shown = wanted;
}

function bundleOf({ tag, formats, direction }: Language): FluentBundle {
  return (bundles[tag] ??= new FluentBundle(formats, {
    useIsolating: direction === 'rtl',
    transform: (text) => text.replace(/<\/?b>/g, MARK),
  }));
}

function load(wanted: Language, part: string): Promise<void> {
  const key = `${wanted.tag}/${part}`;
  const fetchIt = async (): Promise<void> => {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), TIMEOUT_MS);
    const reply = await fetch(sources[part]?.(wanted.tag) ?? '', { signal: giveUp.signal });
    if (!reply.ok) throw new Error(`no messages at ${reply.url}`);
    bundleOf(wanted).addResource(new FluentResource(await reply.text()));
    arrivals += 1;
  };
  return (fetches[key] ??= fetchIt().catch((error: unknown) => {
    fetches[key] = undefined;
    // As for a script that has gone, the server may have a newer page.
    dispatchEvent(new Event('vite:preloadError'));
    throw error;
  }));
}
