// Prints the licences of the crates and npm packages in the program, which an archive must carry.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** @typedef {{ title: string, licence: string, folder: string }} Library */

const WEB = join(import.meta.dirname, '..');
const NOTICE = /^(licen[cs]e|copying|copyright|notice|unlicense)(?!.*\.(rs|js)$)/i;

/** @type {(program: string, words: string) => string} */
const run = (program, words) =>
  execFileSync(program, words.split(' '), { cwd: WEB, encoding: 'utf8', maxBuffer: Infinity });

/** @returns {Library[]} */
function crates() {
  const system = run('rustc', '--print host-tuple').trim();
  const all = run('cargo', `metadata --locked --format-version 1 --filter-platform ${system}`);
  // The metadata also has what only tests and builds use.
  const tree = run('cargo', 'tree --locked -p parlor --edges normal,no-proc-macro --prefix none');
  const linked = new Set(tree.split('\n').map((line) => line.split(/\s/, 2).join(' ')));
  return JSON.parse(all)
    .packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      title: `${name} ${version}`,
      licence: license,
      folder: dirname(manifest_path),
    }));
}

/** @returns {Library[]} */
function npmPackages() {
  const { packages } = JSON.parse(readFileSync(join(WEB, 'package-lock.json'), 'utf8'));
  return Object.entries(packages)
    .filter(([path, { dev, devOptional }]) => path && !dev && !devOptional)
    .map(([path, { version, license }]) => {
      const name = path.split('node_modules/').at(-1);
      return { title: `${name} ${version}`, licence: license, folder: join(WEB, path) };
    });
}

/**
 * Subfolders are searched too, because a crate may bring a C library with a licence of its own.
 * @type {(library: Library) => string[]}
 */
const notices = ({ folder }) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE.test(entry.name))
    .map((file) => readFileSync(join(file.parentPath, file.name), 'utf8').trim());

/** @type {Map<string, Set<string>>} */
const titlesByNotice = new Map();
console.log('Parlor is built from these libraries. Cargo or npm fetches the source of each by');
console.log('its name and version. Their own notices follow the list.\n');
for (const library of [...crates(), ...npmPackages()]) {
  if (!library.licence) throw new Error(`${library.title} names no licence`);
  console.log(`${library.title}: ${library.licence}`);
  for (const notice of notices(library))
    titlesByNotice.set(notice, (titlesByNotice.get(notice) ?? new Set()).add(library.title));
}
for (const [notice, titles] of titlesByNotice)
  console.log(`\n==== ${[...titles].join(', ')}\n\n${notice}`);
