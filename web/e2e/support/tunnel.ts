import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';

const STAND_IN = resolve(import.meta.dirname, '../../../crates/parlor/tests/binary/rig/tunnel.sh');

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Puts a certificate for 127.0.0.1 in a folder, and returns the flags that serve it. */
export function certify(folder) {
  const [chain, key] = ['fullchain.pem', 'privkey.pem'].map((name) => join(folder, name));
  const request =
    'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=parlor ' +
    '-addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-out', chain, '-keyout', key], {
    stdio: 'pipe',
  });
  return ['--tls-cert', chain, '--tls-key', key];
}

/** What a server needs in its environment to trust that certificate. */
export const trusting = (folder) => ({ SSL_CERT_FILE: join(folder, 'fullchain.pem') });

/** Installs the stand-in for cloudflared in a server's home folder, and returns the link that it will give. */
export async function installTunnel(home) {
  certify(home);
  const link = await pickLink(home);
  mkdirSync(join(home, '.local/bin'), { recursive: true });
  symlinkSync(STAND_IN, join(home, '.local/bin/cloudflared'));
  return link;
}

/** Ends the stand-in, and returns the link that it will give when it is started again. */
export async function crashTunnel(home) {
  const link = await pickLink(home);
  process.kill(Number(readFileSync(join(home, 'started'), 'utf8').trim().split('\n').at(-1)));
  return link;
}

async function pickLink(home) {
  const address = `127.0.0.1:${await freePort()}`;
  writeFileSync(join(home, 'address'), address);
  return `https://${address}`;
}
