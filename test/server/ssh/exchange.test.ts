import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { connect } from '../test-client.js';
import { fullScreenApp, startTestServer } from '../test-server.js';
import { exchange, HYBRID, MESSAGE, makeOffer, message } from './hybrid-client.js';

describe('the hybrid exchange', () => {
  test('agrees on a secret, even from a key that starts with a zero', async () => {
    let offer = makeOffer();
    while (offer.bytes[0] !== 0) offer = makeOffer();
    expect(await exchange(await startTestServer(), { offer })).toMatchObject({ agreed: true });
  });

  test.each([
    ['a short key', (bytes) => bytes.subarray(1)],
    ['a long key', (bytes) => Buffer.concat([bytes, Buffer.of(0)])],
    ['a coefficient beyond the modulus', (bytes) => bytes.fill(0xff, 0, 2)],
    ['the zero point', (bytes) => bytes.fill(0, bytes.length - 32)],
    [
      'a point of small order',
      (bytes) => bytes.fill(0, bytes.length - 32).fill(1, bytes.length - 32, bytes.length - 31),
    ],
  ])('%s ends that connection alone', async (_, spoil) => {
    const app = fullScreenApp();
    const server = await startTestServer(app);
    const other = await (await connect(server)).play();
    const offer = makeOffer();
    expect(await exchange(server, { offer: { ...offer, bytes: spoil(offer.bytes) } })).toEqual({
      answer: MESSAGE.disconnect,
    });
    other.type('still here');
    await expect.poll(() => app.input).toBe('still here');
    expect(await exchange(server)).toMatchObject({ agreed: true });
  });
});

test('a guess at the exchange is used if it is right, and passed over if not', async () => {
  const server = await startTestServer();
  expect(await exchange(server, { guesses: true })).toMatchObject({ agreed: true });
  const wrong = { kex: ['sntrup761x25519-sha512', HYBRID], before: [message(MESSAGE.init, randomBytes(1190))] };
  expect(await exchange(server, { ...wrong, guesses: true })).toMatchObject({ agreed: true });
});

test('IGNORE is refused in the first strict exchange', async () => {
  const before = [message(MESSAGE.ignore, '')];
  expect(await exchange(await startTestServer(), { before })).toEqual({ answer: MESSAGE.disconnect });
});

/** Sends at once what ssh2 would hold back until an exchange is over. */
function sendNow({ wire }, payload) {
  const packet = wire._cipher.allocPacket(payload.length);
  packet.set(payload, 5);
  wire._cipher.encrypt(packet);
}

test.each([
  ['IGNORE', [2, 0, 0, 0, 0], ''],
  ['DEBUG', [4, 0, 0, 0, 0, 0, 0, 0, 0, 0], ''],
  ['a key press', [94, 0, 0, 0, 0, 0, 0, 0, 1, 0x21], '!'],
])('%s is allowed in a later one', async (_, payload, typed) => {
  const app = fullScreenApp();
  const client = await connect(await startTestServer(app));
  const session = await client.play();
  client.wire.rekey();
  sendNow(client, payload);
  await once(client.ssh, 'handshake');
  session.type('after');
  await expect.poll(() => app.input).toBe(`${typed}after`);
});

test('replies do not pile up without end behind an exchange', async () => {
  const client = await connect(await startTestServer());
  client.wire.rekey();
  const requestWantingReply = [80, 0, 0, 0, 1, 0x78, 1];
  for (let count = 0; count < 1100; count++) sendNow(client, requestWantingReply);
  await client.closed;
  expect(client.farewell).toMatch(/KEY_EXCHANGE_FAILED/);
});

test.each([
  ['aes128-ctr', 'hmac-sha2-256'],
  ['aes256-ctr', 'hmac-sha2-256-etm@openssh.com'],
])('a client with only %s and %s plays', async (cipher, hmac) => {
  const app = fullScreenApp();
  const client = await connect(await startTestServer(app), { algorithms: { cipher: [cipher], hmac: [hmac] } });
  (await client.play()).type('hello');
  await expect.poll(() => app.input).toBe('hello');
});
