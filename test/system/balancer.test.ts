import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { POSTGRES_PASSWORD, startPostgres } from '../support/postgres.js';
import { CLI } from '../support/program.js';
import { REDIS_PASSWORD, startRedis } from '../support/redis.js';
import { daemon, openSsh, serve } from './open-ssh.js';
import { flagsIn, machine, recipe, SITE } from './recipes.js';

const HAPROXY = recipe('several-servers', '# /etc/haproxy/haproxy.cfg');
const named = (server, ...names) => server.events().filter(({ event }) => names.includes(event));

/** The manual's four processes, as its unit starts them, over a real PostgreSQL and Redis. */
async function fourProcesses() {
  const host = await machine(80, 443, 2222, ...[22, 23, 24].flatMap((n) => [1, 2, 3, 4].map((i) => n * 1000 + i)));
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  onTestFinished(() => Promise.all([postgres.remove(), redis.stop()]));
  await postgres.createDatabase('arcade');
  Object.assign(host.ports, { 5432: postgres.port, 6379: redis.port });
  const secrets = [`PGPASSWORD=${POSTGRES_PASSWORD}`, `REDISCLI_AUTH=${REDIS_PASSWORD}`];
  async function start(number) {
    const flags = flagsIn(host.local(recipe('several-servers', 'ExecStart').replaceAll('%i', number)));
    const { output, stop } = daemon('env', [...secrets, process.execPath, CLI, 'serve', ...flags]);
    const health = () =>
      fetch(`http://127.0.0.1:${host.ports[23_000 + number]}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      );
    await expect.poll(health, { interval: 200, timeout: 50_000 }).toBe(true);
    return { stop, events: () => output.stdout.split('\n').slice(0, -1).map(JSON.parse) };
  }
  return { ...host, start };
}

test("the manual's four servers let everyone in with two down, and with one that has only just died", async () => {
  const { start, haproxy, nginx, ports, folder } = await fourProcesses();
  const [third, fourth] = await Promise.all([start(3), start(4)]);
  await haproxy(HAPROXY);
  await nginx(recipe('several-servers', 'upstream arcade'), recipe('browsers', 'listen 443'));

  async function bySsh() {
    const [program, ...args] = openSsh(ports[2222], { user: 'guest' }).command.split(' ');
    expect((await promisify(execFile)(program, [...args, 'odds 1 1 5'])).stdout).toContain('best');
  }
  async function byWeb() {
    const tls = { servername: SITE, ca: readFileSync(join(folder, 'fullchain.pem')) };
    const socket = new WebSocket(`wss://127.0.0.1:${ports[443]}/socket`, { ...tls, origin: `https://${SITE}` });
    await once(socket, 'open');
    socket.close();
    await once(socket, 'close');
  }
  const twelve = (visit) => Promise.all(Array.from({ length: 12 }, visit));
  await twelve(bySsh);
  await twelve(byWeb);
  await third.stop('SIGKILL');
  await twelve(bySsh);
  await twelve(byWeb);

  // Only the visitors are in the logs, and none of the balancer's checks.
  await expect.poll(() => named(third, 'connect').length + named(fourth, 'connect').length).toBe(48);
  expect(named(fourth, 'proxy-problem', 'no-proxy-header')).toEqual([]);
}, 120_000);

/** The manual's HAProxy, with this as the only one of its four servers that is up. */
async function balancerFor(server, configuration = HAPROXY) {
  const host = await machine(2222, 22_001, 22_002, 22_003);
  host.ports[22_004] = server.port;
  await host.haproxy(configuration);
  return (address) => openSsh(host.ports[2222], { options: [`BindAddress=${address}`] });
}

test("behind HAProxy, each player's own address reaches the limits, and no check is logged", async () => {
  const server = await serve('--trust-proxy', '127.0.0.1', '--proxy-protocol', '--connections-per-address', '1');
  for (const [index, version] of ['send-proxy-v2', 'send-proxy'].entries()) {
    const from = await balancerFor(server, HAPROXY.replace('send-proxy-v2', `${version} inter 50ms`));
    const [near, far] = [2, 3].map((n) => `127.0.${index}.${n}`);
    await from(near).play().sees('Together');
    expect(from(near).run('odds 1 1 5').stderr).toContain('Too many connections from your address');
    expect(from(far).run('odds 1 1 5').status).toBe(0);
    await expect.poll(server.events).toContainEqual(expect.objectContaining({ event: 'turned-away', address: near }));
  }
  expect(named(server, 'connect').map(({ address }) => address)).toEqual([
    '127.0.0.2',
    '127.0.0.3',
    '127.0.1.2',
    '127.0.1.3',
  ]);
});

test('a server that lacks --proxy-protocol says so', async () => {
  const server = await serve();
  const from = await balancerFor(server);
  expect(from('127.0.0.2').run('odds 1 1 5').status).toBe(255);
  await expect
    .poll(() => named(server, 'proxy-problem'))
    .toMatchObject([{ fix: expect.stringContaining('--proxy-protocol') }]);
});
