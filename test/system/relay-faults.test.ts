import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/free-port.js';
import { run, scratchFolder } from '../support/program.js';
import { REDIS_PASSWORD, startRedis } from '../support/redis.js';
import { serve } from './open-ssh.js';
import { selfSigned } from './recipes.js';

const causes = (server) => server.events().flatMap(({ event, why }) => (event === 'relay-down' ? [why] : []));
const logs = (server, cause) => expect.poll(() => causes(server)).toContainEqual(expect.stringMatching(cause));
const health = (server, state) => expect.poll(() => server.page('/healthz')).toContain(`relay ${state}`);

async function relay(...settings) {
  const redis = await startRedis(...settings);
  onTestFinished(redis.stop);
  const env = { ...process.env, REDISCLI_AUTH: REDIS_PASSWORD };
  const ask = (words) => execFileSync('redis-cli', ['-p', redis.port, ...words.split(' ')], { env, encoding: 'utf8' });
  return { ...redis, ask };
}

test('each new cause of one outage is logged, once', async () => {
  const redis = await relay();
  await redis.stop();
  const server = await serve('--relay', redis.url.replace('fish', 'play'));
  await logs(server, 'connection refused');
  await redis.start();
  await logs(server, 'WRONGPASS');
  expect(causes(server)).toHaveLength(2);
});

test("the manual's ACL is enough, and taking a right away is noticed, with retries that back off", async () => {
  const { ask, port } = await relay();
  const grant = () => ask(/`(ACL SETUSER .*?)`/.exec(readFileSync('docs/hosting/several-servers.md', 'utf8'))[1]);
  grant();
  const server = await serve('--relay', `redis://arcade:PASSWORD@127.0.0.1:${port}`);
  for (const [change, cause] of [
    ['-publish', /^NOPERM.*'publish'/],
    ['resetchannels', /^NOPERM.*channel/],
  ]) {
    await health(server, 'ok');
    const began = performance.now();
    ask('ACL LOG RESET');
    ask(`ACL SETUSER arcade ${change}`);
    await health(server, 'failing');
    await logs(server, cause);
    const refusals = () => [...ask('ACL LOG').matchAll(/^count\n(\d+)/gm)].reduce((sum, [, n]) => sum + Number(n), 0);
    await expect.poll(refusals, { interval: 200 }).toBeGreaterThanOrEqual(change === '-publish' ? 5 : 10);
    // A slow machine can only make this longer. Without the back-off it takes about a second.
    expect(performance.now() - began).toBeGreaterThan(2500);
    grant();
  }
  await health(server, 'ok');
  expect(await server.stop()).toBe(0);
});

test('a Redis with TLS as it is by default is reached with a client certificate, and each mistake is named', async () => {
  const folder = scratchFolder();
  selfSigned(folder, 'localhost', 'a.crt', 'a.key');
  const [cert, key, port] = [`${folder}/a.crt`, `${folder}/a.key`, await freePort()];
  await relay('--tls-port', String(port), '--tls-cert-file', cert, '--tls-key-file', key, '--tls-ca-cert-file', cert);
  const address = `:${encodeURIComponent(REDIS_PASSWORD)}@127.0.0.1:${port}`;
  for (const [url, cause] of [
    [`redis://${address}`, 'use rediss://'],
    [`rediss://${address}`, /\?cacert=FILE/],
    [`rediss://${address}?cacert=${cert}`, /client certificate: add \?cert=FILE&key=FILE/],
  ]) {
    const server = await serve('--relay', url);
    await logs(server, cause);
    await server.stop();
  }
  await health(await serve('--relay', `rediss://${address}?cacert=${cert}&cert=${cert}&key=${key}`), 'ok');
  const refusal = (query) => run(['serve', '--port', '0', '--relay', `rediss://${address}?${query}`]).stderr;
  expect(refusal('cacert=lost.crt')).toContain('lost.crt: no such file');
  expect(refusal(`cert=${key}&key=${cert}`)).toContain('a certificate and its unencrypted key');
}, 120_000);
