import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';

const TEXT = /\.(css|html|js|svg|txt|webmanifest)$/;

/** A Vite plugin that puts a `.br` and a `.gz` beside each text file, for the server to choose from. */
export const precompress = {
  name: 'precompress',
  /** @param {{ dir: string }} output */
  writeBundle({ dir }) {
    for (const name of readdirSync(dir, { recursive: true }).filter((name) => TEXT.test(name))) {
      const [path, plain] = [join(dir, name), readFileSync(join(dir, name))];
      writeFileSync(`${path}.br`, brotliCompressSync(plain));
      writeFileSync(`${path}.gz`, gzipSync(plain, { level: 9 }));
    }
  },
};
