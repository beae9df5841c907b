import { expect, test, vi } from 'vitest';
import { startArcade } from '../test-arcade.js';
import { connect } from '../test-client.js';

vi.mock('../../../source/cli/run-command.js', () => ({ runCommand: () => new Promise(() => {}) }));

test('a visit that overstays its grace leaves the lobby', async () => {
  const server = await startArcade({ limits: { graceSeconds: 1 } });
  const client = await connect(server);
  await client.play();
  const present = () => server.lobby.present.getState();
  await expect.poll(present).toHaveLength(1);
  client.socket.destroy();
  await expect.poll(present, { timeout: 3000 }).toHaveLength(0);
  expect(server.events.map(({ event }) => event)).toContain('overstay');
});
