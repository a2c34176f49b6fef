// Generates the protocol's TypeScript from the Rust types, with one index for each folder,
// and the messages' from English.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { declare, readLocales } from './locales.js';

const generated = join(import.meta.dirname, '../generated');
rmSync(generated, { recursive: true, force: true });
// Whoever has just built every test passes `--tests`, since `--lib` would build some more.
const targets = process.argv[2] ?? ['--lib', '--test=typescript'];
execFileSync('cargo', ['test', '--quiet', '--workspace', targets, 'export_bindings'].flat(), {
  stdio: ['ignore', 'ignore', 'inherit'],
});
for (const folder of readdirSync(generated)) {
  const types = readdirSync(join(generated, folder)).map((file) => basename(file, '.ts'));
  const index = types.map((type) => `export type { ${type} } from './${type}';\n`).join('');
  writeFileSync(join(generated, folder, 'index.ts'), index);
}
mkdirSync(join(generated, 'messages'));
writeFileSync(join(generated, 'messages/index.ts'), declare(readLocales()[0]));
