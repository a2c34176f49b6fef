/** Reads the Fluent files in `web/locales`. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { parse, Visitor } from '@fluent/syntax';

export const FOLDER = join(import.meta.dirname, '../locales');

/**
 * @typedef {import('@fluent/syntax').Message} Message
 * @typedef {{ tag: string, text: string, messages: Map<string, Message>, say: (id: string, args?: object) => string }} Locale
 */

/** @returns {Locale[]} English first. */
export function readLocales() {
  const tags = readdirSync(FOLDER).flatMap((file) => /^(.+)\.ftl$/.exec(file)?.[1] ?? []);
  const english = readLocale('en');
  return [english, ...tags.filter((tag) => tag !== 'en').map((tag) => readLocale(tag, english))];
}

/** @type {(tag: string, english?: Locale) => Locale} */
function readLocale(tag, english) {
  const text = new TextDecoder().decode(readFileSync(join(FOLDER, `${tag}.ftl`)));
  const messages = new Map();
  for (const entry of parse(text, { withSpans: true }).body) {
    const place = () => `locales/${tag}.ftl:${text.slice(0, entry.span.start).split('\n').length}`;
    if (entry.type === 'Junk') throw new Error(`${place()}: ${entry.annotations[0].message}`);
    if (entry.type !== 'Message') continue;
    if (messages.has(entry.id.name)) throw new Error(`${place()}: ${entry.id.name} comes twice`);
    messages.set(entry.id.name, Object.assign(entry, { comment: null }));
  }
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(text));
  const say = (id, args) =>
    bundle.hasMessage(id)
      ? bundle.formatPattern(bundle.getMessage(id).value, args)
      : english.say(id, args);
  return { tag, text, messages, say };
}

/** @type {(node: import('@fluent/syntax').BaseNode, type: string) => object[]} */
export function nodesIn(node, type) {
  const found = [];
  const visitor = new Visitor();
  visitor[`visit${type}`] = (one) => (found.push(one), visitor.genericVisit(one));
  visitor.visit(node);
  return found;
}

/** @type {(message: Message) => string[]} The names of its arguments, in order. */
export function argumentsOf(message) {
  return [...new Set(nodesIn(message, 'VariableReference').map(({ id }) => id.name))].sort();
}

/** @type {(english: Locale) => string} A type that gives `t` each id and its arguments. */
export function declare({ messages }) {
  const lines = [...messages].map(([id, message]) => {
    const fields = argumentsOf(message).map((name) => `'${name}': string | number | boolean`);
    return `  '${id}': [${fields.length > 0 ? `{ ${fields.join('; ')} }` : ''}];\n`;
  });
  return `export interface Messages {\n${lines.join('')}}\n`;
}
