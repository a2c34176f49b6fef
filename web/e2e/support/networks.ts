import { chromium } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const NO_UDP = 'ipproto udp blackhole';

/** Two homes, and between them a router that Parlor runs on. Each is a network namespace. */
export class Networks {
  /** The router, as both homes reach it. */
  static ADDRESS = '198.18.0.1';
  #holders = [];
  #browsers = [];

  async start() {
    await this.#hold('unshare', '--user', '--map-root-user', '--net');
    this.#run(
      0,
      `ip address add ${Networks.ADDRESS} dev lo; echo 1 >/proc/sys/net/ipv4/ip_forward`,
    );
    for (const home of [1, 2]) {
      const { pid } = await this.#hold(...this.enter(0), 'unshare', '--net');
      this.#run(
        0,
        `ip link add name home${home} up type veth peer name wan netns ${pid}
         ip address add 198.18.${home}.1/24 dev home${home}`,
      );
      this.#run(
        home,
        `ip link set wan up; ip address add 198.18.${home}.2/24 dev wan
         ip route add default via 198.18.${home}.1`,
      );
    }
  }

  /** What a command starts with, to run in a home or, at 0, on the router. */
  enter(place) {
    const target = String(this.#holders[place].pid);
    return ['nsenter', '--target', target, '--user', '--net', '--preserve-credentials'];
  }

  blockUdp(isBlocked) {
    this.#run(0, `ip rule ${isBlocked ? 'add' : 'delete'} ${NO_UDP}; ip route flush cache`);
  }

  async browserIn(home, folder, { executablePath = chromium.executablePath(), args }) {
    const launcher = join(folder, `browser-${home}`);
    const script = `#!/bin/sh\nexec ${this.enter(home).join(' ')} '${executablePath}' "$@"\n`;
    writeFileSync(launcher, script, { mode: 0o755 });
    const own = args.filter((flag) => !flag.startsWith('--host-resolver-rules'));
    this.#browsers.push(await chromium.launch({ executablePath: launcher, args: own }));
    return this.#browsers.at(-1);
  }

  async remove() {
    await Promise.all(this.#browsers.map((browser) => browser.close()));
    this.#holders.forEach((holder) => holder.stdin.end());
  }

  /** A namespace lasts while a process is in it, and this one ends when its input does. */
  async #hold(program, ...flags) {
    // An IPv6 address would appear a moment later, and Chromium would drop its requests at the change.
    const script = `echo 1 >/proc/sys/net/ipv6/conf/default/disable_ipv6; ip link set lo up && echo && cat`;
    const holder = spawn(program, [...flags, 'sh', '-c', script], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.#holders.push(holder);
    await once(holder.stdout, 'readable');
    return holder;
  }

  #run(place, script) {
    const [program, ...flags] = this.enter(place);
    execFileSync(program, [...flags, 'sh', '-ec', script]);
  }
}
