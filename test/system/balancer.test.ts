import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../support/free-port.js';
import { scratchFolder } from '../support/program.js';
import { daemon, openSsh, serve } from './open-ssh.js';
import { fromDebian } from './programs.js';

/** The manual's own configuration, with one server and the test's ports. */
function configuration(port, serverPort, version) {
  const [, manual] = /```\n# \/etc\/haproxy\/haproxy.cfg\n(.*?)```/s.exec(
    readFileSync('docs/hosting/server.md', 'utf8'),
  );
  const file = join(scratchFolder(), 'haproxy.cfg');
  const own = manual.replace(/bind .*/, `bind 127.0.0.1:${port}`).replace('send-proxy-v2', version);
  writeFileSync(file, own.replace(/^( +server .*\n)+/m, `    server only 127.0.0.1:${serverPort}\n`));
  return file;
}

test("behind HAProxy, each player's own address reaches the limits", async () => {
  const server = await serve('--trust-proxy', '127.0.0.1', '--proxy-protocol', '--connections-per-address', '1');
  for (const [index, version] of ['send-proxy-v2', 'send-proxy'].entries()) {
    const port = await freePort();
    const haproxy = daemon(fromDebian('haproxy'), ['-db', '-f', configuration(port, server.port, version)]);
    const [near, far] = [2, 3].map((n) => `127.0.${index}.${n}`);
    const from = (address) => openSsh(port, { options: [`BindAddress=${address}`, 'ConnectionAttempts=20'] });
    await from(near).play().sees('Together');
    expect(from(near).run('odds 1 1 5').stderr).toContain('Too many connections from your address');
    expect(from(far).run('odds 1 1 5').status).toBe(0);
    await expect.poll(server.events).toContainEqual(expect.objectContaining({ event: 'turned-away', address: near }));
    await haproxy.stop();
  }
});
