import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('the notices cover the server and the client, and leave out what only tests use', () => {
  const script = join(import.meta.dirname, 'licences.js');
  const text = execFileSync('node', [script], { encoding: 'utf8', maxBuffer: Infinity });
  expect(text).toMatch(/^tokio \S+ MIT$/m);
  expect(text).toContain('Tokio Contributors');
  expect(text).toMatch(/^==== .*\bsvelte \d/m);
  expect(text).not.toMatch(/^(proptest|vitest|parlor-engine) /m);
}, 120_000);
