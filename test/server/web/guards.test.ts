import { once } from 'node:events';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parseProxies } from '../../../source/arcade/server/trusted-proxies.js';
import { MAX_MESSAGE_BYTES } from '../../../source/arcade/server/web/channel.js';
import { isOwnOrigin } from '../../../source/arcade/server/web/origin.js';
import { connect } from '../test-client.js';
import { startTestServer } from '../test-server.js';
import { newSecret, openPage, openSocket, request } from './test-page.js';

const browsers = { playerOf: async () => 'web:1' };
const start = ({ web, ...options } = {}) => startTestServer({ ...options, web: { browsers, ...web } });
const logged = ({ events }, name) => events.filter(({ event }) => event === name);

async function visiting(options) {
  const server = await start(options);
  const page = await openPage(server);
  await expect.poll(() => server.visits).toHaveLength(1);
  return { server, page, visit: server.visits[0] };
}

test('the page has a strict policy, and its files are zipped and cached', async () => {
  const server = await start();
  const policy = (await request(server, '/?from=a-chat')).headers['content-security-policy'];
  expect(policy).toMatch(/^default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/'unsafe|\*/);
  const { body, headers } = await request(server, '/page.js', { 'accept-encoding': 'gzip, br' });
  expect(gunzipSync(body)).toEqual((await request(server, '/page.js')).body);
  expect((await request(server, '/page.js', { 'if-none-match': headers.etag })).statusCode).toBe(304);
});

test('a foreign origin is refused before it takes a place', async () => {
  const server = await start();
  await expect(openSocket(server, { origin: 'https://other.example' })).rejects.toThrow('403');
  expect(logged(server, 'foreign-origin')).toMatchObject([{ origin: 'https://other.example' }]);
  expect(server.stats.connectionsEver).toBe(0);
});

test.each([
  ['http://localhost:8080', 'localhost:8080', {}, true],
  ['http://[::1]:8080', '[::1]:8080', {}, true],
  ['http://localhost:3000', 'localhost:8080', {}, false],
  ['null', 'localhost:8080', {}, false],
  [undefined, 'localhost:8080', {}, false],
  ['http://rebound.example:8080', 'rebound.example:8080', {}, false],
  ['https://arcade.example', 'arcade.example', { hasNames: true }, true],
  ['https://arcade.example', '127.0.0.1:8080', { url: 'https://arcade.example/play/' }, true],
  ['https://arcade.example.org', '127.0.0.1:8080', { url: 'https://arcade.example/play/' }, false],
])('origin %s at host %s with %j is our own: %s', (origin, host, rules, isOwn) => {
  expect(isOwnOrigin({ origin, host }, rules)).toBe(isOwn);
});

test.each([
  [null, '203.0.113.9', '127.0.0.1'],
  ['10.0.0.1', '203.0.113.9', '127.0.0.1'],
  ['127.0.0.1', '198.51.100.1, 203.0.113.9', '203.0.113.9'],
  ['127.0.0.1,10.0.0.0/8', '2001:db8::1, 10.1.2.3', '2001:db8::1'],
  ['127.0.0.1', '::0:0:0:0:0:0:1.2.3.4', '127.0.0.1'],
  ['127.0.0.1', 'unknown', '127.0.0.1'],
])('with proxies %s, a client forwarded for "%s" is %s', async (proxies, forwarded, address) => {
  const server = await start({ web: proxies && { isProxy: parseProxies(proxies) } });
  await openSocket(server, { 'x-forwarded-for': forwarded });
  expect(logged(server, 'connect')).toMatchObject([{ address }]);
});

test('a list of proxies is addresses and networks, and knows an IPv4 address in its IPv6 form', () => {
  expect(['', 'nginx', '10.0.0.0/33', '10.0.0.1,'].map(parseProxies)).toEqual([null, null, null, null]);
  expect(['::ffff:127.0.0.1', '::1', '127.0.0.2'].map(parseProxies('127.0.0.1, ::1'))).toEqual([true, true, false]);
});

test('browsers and SSH count against one limit', async () => {
  const server = await start({ limits: { connectionsPerAddress: 1 } });
  await connect(server);
  expect((await (await openSocket(server)).farewell).sentence).toContain('Too many connections');
});

test.each([
  '{',
  'null',
  Buffer.from([0xff, 0]),
  JSON.stringify({ type: 'login', token: 'short' }),
  // What a page of 0.1.0 says, which shows the sentence as it comes.
  JSON.stringify({ type: 'hello', token: newSecret(), tab: newSecret(), words: [], columns: 80, rows: 24 }),
])('a first message that the page would not send ends the connection: %#', async (message) => {
  const server = await start();
  const { socket, farewell } = await openSocket(server);
  socket.send(message);
  expect((await farewell).sentence).toContain('reload this page');
  expect(server.visits).toEqual([]);
});

test('one who never says hello is sent away', async () => {
  const server = await start();
  const { farewell } = await openSocket(server);
  server.clock.advance(60_000);
  expect((await farewell).sentence).toContain('took too long');
});

test('a message over the limit ends the connection', async () => {
  const { page, server } = await visiting();
  page.socket.send('a'.repeat(MAX_MESSAGE_BYTES + 1));
  expect((await once(page.socket, 'close'))[0]).toBe(1009);
  await expect.poll(() => server.stats.endings).toEqual({ flood: 1 });
});

test('so does a flood of frames that hold no message', async () => {
  const { page, visit } = await visiting({ limits: { inputRate: 1024 } });
  for (let sent = 0; sent < 1000; sent++) page.socket.ping('x'.repeat(100));
  await expect.poll(() => visit.stop.reason).toContain('too much input');
});

test('a page that answers no keep-alive is let go', async () => {
  const { page, server, visit } = await visiting();
  page.socket.pause();
  server.clock.advance(45_000);
  await Promise.resolve();
  expect(visit.stop.aborted).toBe(false);
  server.clock.advance(15_000);
  await expect.poll(() => visit.stop.reason).toContain('stopped answering');
});
