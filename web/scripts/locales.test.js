import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { ESLint } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import { describe, expect, test } from 'vitest';
import { noEnglish } from '../eslint.config.js';
import { argumentsOf, nodesIn, readLocales } from './locales.js';
import { CALL } from './translate.js';
import { BLANK, IN_WORKER } from './translate-pages.js';

const [english, ...others] = readLocales();

/** Only programs and the operator's dashboard can meet these refusals. */
const ONLY_IN_ENGLISH =
  `bad_question bad_question.none unknown_bot bad_settings.not_an_object not_due out_of_order stuck bad_request.query too_deep bad_request bad_json bad_request.language method_not_allowed bad_request.not_a_socket bad_json.not_text bad_settings.content wrong_secret wrong_secret.missing rate_limited.secrets rules_panicked bad_content unknown_seq`.split(
    ' ',
  );
const REFUSAL = /(?:Refusal::new|Self::new|refusal!)\(\s*"([a-z_.]+)",\s*"([^"]*)"/g;

function read(folder, wanted) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => wanted.test(file));
  return files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n');
}

const found = (text, pattern) => Array.from(text.matchAll(pattern), ([, first]) => first);
const rust = read('../crates', /^[\w-]+.src.*\.rs$/).replace(/\/\/\/.*/g, '');
const refusals = [...rust.matchAll(REFUSAL)]
  .filter(([, key]) => !ONLY_IN_ENGLISH.includes(key))
  .map(([, key, sentence]) => [
    `refusal-${key.replace(/[._]/g, '-')}`,
    found(sentence, /\{(\w+)\}/g),
  ]);

test('every message that is asked for is in English, and every one in English is asked for', () => {
  const client = read('src', /(?<!\.test)\.(ts|svelte|html)$/);
  const pages = ['index.html', 'missing.html'].map((file) => readFileSync(file, 'utf8')).join();
  const asked = new Set([
    ...found(client, CALL),
    ...found(client, /'((?:note|refusal)-[\w-]+)'/g),
    ...found(client + pages, BLANK).filter((id) => id.includes('-')),
    ...found(rust, /\bsay\("([\w-]+)"\)/g),
    ...refusals.map(([id]) => id),
    ...['name', 'formats'].map((part) => `language-${part}`),
    ...['name', 'tagline', 'how-to-play'].map((part) => `hearts-${part}`),
  ]);
  const settings = readFileSync('../crates/games/src/hearts/settings.rs', 'utf8');
  const rules = found(settings, /pub (\w+):/g).map((rule) => `hearts-rule-${rule}`);
  const isAsked = (id) => asked.has(id) || rules.some((rule) => id.startsWith(rule));
  expect([...asked, ...rules].filter((id) => !english.messages.has(id))).toEqual([]);
  expect([...english.messages.keys()].filter((id) => !isAsked(id))).toEqual([]);
});

test('a refusal’s message has no blank that the server leaves empty', () => {
  for (const [id, given] of refusals)
    expect(given, id).toEqual(expect.arrayContaining(argumentsOf(english.messages.get(id))));
});

test('English that is left in a component is found', async () => {
  const eslint = new ESLint({
    overrideConfigFile: true,
    overrideConfig: [svelte.configs.base, noEnglish].flat(),
  });
  const faults = async (code) =>
    (await eslint.lintText(code, { filePath: 'src/ui/Planted.svelte' }))[0].messages.length;
  for (const code of [
    '<p>Your turn</p>',
    '<i aria-label="Close"></i>',
    "<p>{a ? 'Off' : b}</p>",
    '{`${n} cards left`}',
  ])
    expect(await faults(code), code).toBe(1);
  expect(await faults('<p class="grow row">{t("ui-close")} · Parlor</p>')).toBe(0);
});

test('Parlor has its seven languages', () => {
  expect(others.map(({ tag }) => tag)).toEqual(
    expect.arrayContaining(['ar', 'de', 'es', 'fr', 'pt-BR', 'zh-Hans']),
  );
});

describe.each([english, ...others])('$tag', ({ tag, text, messages, say }) => {
  const compare = (describe) => {
    const differing = [...messages].filter(([id, message]) => {
      const original = english.messages.get(id);
      return original && String(describe(message)) !== String(describe(original));
    });
    return differing.map(([id]) => id);
  };
  const wordsOf = (message) =>
    nodesIn(message, 'TextElement')
      .map(({ value }) => value)
      .join('');
  const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];

  test('has the same messages as English, with the same arguments', () => {
    expect([...messages.keys()].sort()).toEqual([...english.messages.keys()].sort());
    expect(compare(argumentsOf)).toEqual([]);
    expect(compare((message) => wordsOf(message).includes('<b>'))).toEqual([]);
  });

  test('chooses only by values that it can be given', () => {
    const categories = new Intl.PluralRules(say('language-formats')).resolvedOptions()
      .pluralCategories;
    const keysOf = (message) => nodesIn(message, 'Variant').flatMap(({ key }) => key.name ?? []);
    const strays = [...messages].flatMap(([id, message]) => {
      const inEnglish = keysOf(english.messages.get(id)).filter((key) => !PLURALS.includes(key));
      const known = [...categories, ...inEnglish, 'yes', 'no'];
      return keysOf(message).flatMap((key) => (known.includes(key) ? [] : `${id} [${key}]`));
    });
    expect(strays).toEqual([]);
  });

  test('can be cut into parts, and formatted', () => {
    const bundle = new FluentBundle(tag);
    expect(bundle.addResource(new FluentResource(text))).toEqual([]);
    for (const [id, message] of messages) {
      const unsupported = ['MessageReference', 'TermReference', 'Attribute'];
      if (IN_WORKER.test(id)) unsupported.push('SelectExpression');
      expect(
        unsupported.filter((type) => nodesIn(message, type).length > 0),
        id,
      ).toEqual([]);
      const args = Object.fromEntries(argumentsOf(message).map((name) => [name, 2]));
      const words = bundle.formatPattern(bundle.getMessage(id).value, args);
      expect(words.split('<b>').length, id).toBe(words.split('</b>').length);
    }
  });
});
