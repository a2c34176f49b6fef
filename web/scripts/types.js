// Generates the protocol's TypeScript from the Rust types, with one index for each folder,
// and the messages' from English.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { declare, readLocales } from './locales.js';

const generated = join(import.meta.dirname, '../generated');
rmSync(generated, { recursive: true, force: true });
const exporters = ['--lib', '--test=typescript', 'export_bindings'];
execFileSync('cargo', ['test', '--quiet', '--workspace', ...exporters], {
  stdio: ['ignore', 'ignore', 'inherit'],
});
for (const folder of readdirSync(generated)) {
  const types = readdirSync(join(generated, folder)).map((file) => basename(file, '.ts'));
  const index = types.map((type) => `export type { ${type} } from './${type}';\n`).join('');
  writeFileSync(join(generated, folder, 'index.ts'), index);
}
mkdirSync(join(generated, 'messages'));
writeFileSync(join(generated, 'messages/index.ts'), declare(readLocales()[0]));
