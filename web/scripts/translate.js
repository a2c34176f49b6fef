/**
 * A Vite plugin that cuts each language into parts, so that a visitor loads only the words of the
 * screens that they have loaded. The `first` part is the entry's, and each `import()` has its own.
 */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Identifier, Resource, serialize } from '@fluent/syntax';
import { readLocales } from './locales.js';
import { fillPage, translatePages } from './translate-pages.js';

const SOURCE = join(import.meta.dirname, '../src').replaceAll('\\', '/');
const VIRTUAL = 'virtual:languages';
export const CALL = /(?<![\w.$])t\(\s*['"]([\w-]+)['"]/g;
const IMPORT = /\bimport\(\s*['"](\.[^'"]+)['"]\s*\)/g;
/** The server names these, so each family is a part of its own, and keeps its ids. */
export const FAMILIES = ['refusal', 'any-game', 'hearts'];
/** A game's tile is shown before its other words are needed. */
const ON_A_TILE = /^hearts-(name|tagline)$/;

/** @returns {import('vite').Plugin} */
export function translate() {
  let [locales, shortIds, folder, isBuild] = [[], new Map(), '/assets/words', false];
  const [idsOfModule, partOfModule] = [new Map(), new Map()];

  /** The ids in a module and in all that it imports at once. */
  function idsFrom(context, module, seen = new Set()) {
    if (seen.has(module)) return [];
    const imported = context.getModuleInfo(module)?.importedIds ?? [];
    seen.add(module);
    return [
      idsOfModule.get(module) ?? [],
      ...imported.map((one) => idsFrom(context, one, seen)),
    ].flat();
  }

  /** A message that a language lacks is given in English. */
  function write(locale, ids) {
    const entries = [...new Set(ids)].map((id) => {
      const message = (locale.messages.get(id) ?? locales[0].messages.get(id)).clone();
      return Object.assign(message, { id: new Identifier(shortIds.get(id) ?? id) });
    });
    return serialize(new Resource(entries), {});
  }

  return {
    name: 'translate',
    enforce: 'post',
    configResolved: ({ command }) => void (isBuild = command === 'build'),
    buildStart() {
      locales = readLocales();
      const called = [...locales[0].messages.keys()].filter((id) => !familyOf(id));
      shortIds = new Map(called.map((id, index) => [id, `m${index.toString(36)}`]));
      if (isBuild) folder = `/assets/words-${hashOf(locales)}`;
    },
    configureServer(server) {
      server.middlewares.use(folder, ({ url }, reply) =>
        reply.end(readLocales().find(({ tag }) => url.startsWith(`/${tag}/`))?.text),
      );
    },
    transformIndexHtml: (html) => (isBuild ? html : fillPage(html, locales[0])),
    resolveId: (id) => (id === VIRTUAL ? `\0${VIRTUAL}` : undefined),
    load(id) {
      if (id !== `\0${VIRTUAL}`) return undefined;
      const languages = locales.map(({ tag, say }) => ({
        tag,
        name: say('language-name'),
        formats: say('language-formats'),
        direction: say('language-direction'),
      }));
      return `export const FOLDER = '${folder}', LANGUAGES = ${JSON.stringify(languages)};`;
    },
    async transform(code, module) {
      if (!isBuild || !module.startsWith(SOURCE) || !/\.(ts|svelte)$/.test(module)) return null;
      idsOfModule.set(
        module,
        Array.from(code.matchAll(CALL), ([, id]) => id),
      );
      let changed = code.replace(CALL, (_, id) => {
        return `t('${shortIds.get(id) ?? this.error(`locales/en.ftl has no ${id}`)}'`;
      });
      const imports = new Map(Array.from(code.matchAll(IMPORT), ([whole, path]) => [whole, path]));
      for (const [whole, path] of imports) {
        const { id } = await this.resolve(path, module);
        partOfModule.set(id, relative(SOURCE, id).replace(/\..*/, '').replace(/\W/g, '-'));
        changed = changed.replaceAll(whole, `withMessages('${partOfModule.get(id)}', ${whole})`);
      }
      if (imports.size > 0) changed += `\nimport { withMessages } from '/src/lib/messages.svelte';`;
      return { code: changed, map: null };
    },
    generateBundle(_, bundle) {
      const all = [...locales[0].messages.keys()];
      const first = [
        ...idsFrom(this, `${SOURCE}/app/main.ts`),
        ...all.filter((id) => ON_A_TILE.test(id)),
      ];
      const parts = [
        ...FAMILIES.map((family) => [family, all.filter((id) => familyOf(id) === family)]),
        ...[...partOfModule].map(([module, part]) => [part, idsFrom(this, module)]),
      ].map(([part, ids]) => [part, ids.filter((id) => !first.includes(id))]);
      const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
      for (const locale of locales)
        for (const [part, ids] of [['first', first], ...parts])
          emit(`${folder.slice(1)}/${locale.tag}/${part}.txt`, write(locale, ids));
      translatePages(bundle, locales, emit);
    },
  };
}

const familyOf = (id) => FAMILIES.find((family) => id.startsWith(`${family}-`));

/** What each part holds follows from the locales and the source. */
function hashOf(locales) {
  const hash = createHash('sha256');
  for (const { text } of locales) hash.update(text);
  for (const file of readdirSync(SOURCE, { recursive: true }).sort())
    if (/\.(ts|svelte)$/.test(file)) hash.update(readFileSync(join(SOURCE, file)));
  return hash.digest('hex').slice(0, 8);
}
