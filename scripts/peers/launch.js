// Runs a program that was built here until the driver ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';

/** Its last argument is a new database file. `urlIn` finds its address in the first line that it prints. */
export async function launch(program, flags, urlIn) {
  // Beside the program, since a temporary folder may be in memory, where a flush costs nothing.
  const folder = mkdtempSync(`${dirname(program)}/peers-`);
  const server = spawn(program, [...flags, `${folder}/db`], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.on('exit', () => {
    server.kill('SIGKILL');
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });
  const [greeting] = await once(createInterface(server.stdout), 'line');
  return { pid: server.pid, url: urlIn(greeting), collectGarbage: async () => {} };
}
