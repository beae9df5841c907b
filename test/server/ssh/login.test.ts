import ssh2 from 'ssh2';
import { expect, test } from 'vitest';
import { ENDINGS } from '../../../source/arcade/server/endings.js';
import { isSignedBy } from '../../../source/arcade/server/ssh/keys/public-key.js';
import { connect, makeKey } from '../test-client.js';
import { startTestServer } from '../test-server.js';

const GUEST = { kind: 'guest' };

async function visitAs(server, options) {
  await (await connect(server, options)).play();
  return server.visits.at(-1);
}

/** An agent that offers one key, and signs however it likes. */
function agentOffering(keys, sign) {
  return Object.assign(new ssh2.BaseAgent(), {
    getIdentities: (reply) =>
      reply(
        null,
        keys.map((key) => key.parsed),
      ),
    sign: (_key, data, _options, reply) => sign(data, reply),
  });
}

test.each([
  ['ed25519', {}],
  ['ecdsa', { bits: 256 }],
  ['rsa', { bits: 2048 }],
])('a signed %s key is the identity', async (type, options) => {
  const key = makeKey(type, options);
  const visit = await visitAs(await startTestServer(), { key });
  expect(visit.identity).toEqual({ kind: 'key', fingerprint: key.fingerprint });
});

test('a client with no key is a guest, and is asked nothing', async () => {
  const server = await startTestServer();
  const client = await connect(server);
  await client.play();
  expect([server.visits[0].identity, client.prompts]).toEqual([GUEST, 0]);
});

test('a client that will not try keyboard-interactive gets in only as the user "guest"', async () => {
  const server = await startTestServer();
  await expect(connect(server, { tryKeyboard: false })).rejects.toThrow('authentication methods failed');
  expect((await visitAs(server, { tryKeyboard: false, username: 'guest' })).identity).toEqual(GUEST);
});

test.each([
  ['never signed', (_data, reply) => reply(new Error('no private key'))],
  ['signed by another key', (data, reply) => reply(null, makeKey().parsed.sign(data))],
  ['signed with rubbish', (_data, reply) => reply(null, Buffer.from('rubbish'))],
])('a key that is offered and %s gives no identity', async (_, sign) => {
  const server = await startTestServer();
  let asked = 0;
  const agent = agentOffering([makeKey()], (data, reply) => {
    asked++;
    sign(data, reply);
  });
  // A failing agent is reported as an error before ssh2's client moves on to the next method.
  await connect(server, { agent }).catch(() => {});
  await expect.poll(() => server.events.find(({ event }) => event === 'login')).toMatchObject({ fingerprint: null });
  expect(asked).toBe(1);
});

test('an Error from checking a signature is no proof', () => {
  const { parsed } = makeKey();
  const data = Buffer.from('data');
  expect(parsed.verify(data, parsed.sign(data), 'sha256')).toBeInstanceOf(Error);
  expect(isSignedBy(parsed, data, parsed.sign(data), 'sha256')).toBe(false);
});

test('the name is cleaned of escape sequences', async () => {
  const visit = await visitAs(await startTestServer(), { username: '\x1b[2J\x9bZoë\n' });
  expect(visit.name).toBe('Zoë');
});

test('the last allowed try gets in, and one more is refused', async () => {
  const member = makeKey();
  const server = await startTestServer({ authorizedKeys: new Set([member.fingerprint]), limits: { authTries: 3 } });
  const afterStrangers = (count) => ({
    authHandler: [...Array.from({ length: count }, () => makeKey()), member].map(({ secret }) => ({
      type: 'publickey',
      username: 'ada',
      key: secret,
    })),
  });
  expect((await visitAs(server, afterStrangers(2))).identity.fingerprint).toBe(member.fingerprint);
  await expect(connect(server, afterStrangers(3))).rejects.toThrow(ENDINGS.tries.sentence);
});

test('a private arcade lets in no other key and no guest', async () => {
  const server = await startTestServer({ authorizedKeys: new Set([makeKey().fingerprint]) });
  for (const options of [{ key: makeKey() }, {}, { username: 'guest' }]) {
    await expect(connect(server, options)).rejects.toThrow(ENDINGS.private.sentence);
  }
});

test('a banned key is told so, and does not become a guest', async () => {
  const key = makeKey();
  const server = await startTestServer({ isBanned: async (fingerprint) => fingerprint === key.fingerprint });
  await expect(connect(server, { key })).rejects.toThrow(ENDINGS.banned.sentence);
  expect((await visitAs(server, { key: makeKey() })).identity.kind).toBe('key');
});

test('play goes on when the list of bans fails or hangs', async () => {
  const failing = await startTestServer({ isBanned: () => Promise.reject(new Error('database away')) });
  await connect(failing, { key: makeKey() });
  expect(failing.events).toContainEqual(expect.objectContaining({ event: 'ban-check-failed', error: 'database away' }));

  const hanging = await startTestServer({ isBanned: () => new Promise(() => hanging.clock.advance(2000)) });
  expect((await visitAs(hanging, { key: makeKey() })).identity.kind).toBe('key');
});
