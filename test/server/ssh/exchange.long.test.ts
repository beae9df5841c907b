import { expect, test } from 'vitest';
import { startTestServer } from '../test-server.js';
import { exchange } from './hybrid-client.js';

const HANDSHAKES = 4000;

// A value that loses its leading zero spoils one handshake in 256. Each meets that case here, bar once in a million runs.
test('thousands of hybrid exchanges all agree, those with leading zeros among them', async () => {
  const server = await startTestServer({ log() {} });
  const beganWithZero = new Set();
  for (let count = 0; count < HANDSHAKES; count++) {
    const { agreed, values } = await exchange(server);
    expect(agreed).toBe(true);
    for (const [name, bytes] of Object.entries(values)) if (bytes[0] === 0) beganWithZero.add(name);
  }
  expect([...beganWithZero].sort()).toEqual(['classical', 'offer', 'reply', 'secret']);
});
