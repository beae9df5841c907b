import { expect, test, vi } from 'vitest';
import * as commands from '../../../source/arcade/cli/run-command.js';
import { startArcade } from '../test-arcade.js';
import { connect } from '../test-client.js';

test('a visit that overstays its grace leaves the lobby', async () => {
  vi.spyOn(commands, 'runCommand').mockReturnValue(new Promise(() => {}));
  const server = await startArcade({ limits: { graceSeconds: 1 } });
  const client = await connect(server);
  await client.play();
  const present = () => server.lobby.directory.crowd.people;
  await expect.poll(present).toHaveLength(1);
  client.socket.destroy();
  await expect.poll(present, { timeout: 3000 }).toHaveLength(0);
  expect(server.events.map(({ event }) => event)).toContain('overstay');
});
