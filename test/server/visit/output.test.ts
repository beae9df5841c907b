import { once } from 'node:events';
import { Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ENDINGS } from '../../../source/arcade/server/endings.js';
import { connect } from '../test-client.js';
import { fullScreenApp, NO_RATE_LIMIT, startTestServer } from '../test-server.js';

const FRAME = 'x'.repeat(20_000);

async function begin(limits) {
  const app = fullScreenApp();
  const server = await startTestServer({ ...app, limits });
  const client = await connect(server);
  const session = await client.play();
  return { app, server, client, session, terminal: server.visits[0].terminal };
}

function writeUntilBusy(terminal) {
  let frames = 0;
  for (; !terminal.busy && frames < 5000; frames++) terminal.write(FRAME);
  return frames;
}

test('a frame is one write to the system, and leaves the port free', async () => {
  const { session, terminal } = await begin();
  const writes = vi.spyOn(Socket.prototype, '_writeGeneric');
  onTestFinished(() => writes.mockRestore());
  terminal.write('⣿\n');
  expect(terminal.busy).toBe(false);
  await Promise.resolve();
  expect([writes.mock.calls.length, terminal.busy]).toEqual([1, false]);
  await session.sees('⣿\n');
});

test.each([
  ['window is full', ({ session }) => session.channel],
  [
    'socket is full, though its window is huge',
    ({ client, session }) => {
      client.wire.channelWindowAdjust(session.channel.outgoing.id, 2 ** 31);
      session.channel.incoming.window += 2 ** 31;
      return client.socket;
    },
  ],
])("the port is busy while a client's %s, and nothing is lost", async (_, readerOf) => {
  const parts = await begin();
  const { app, server, client, session, terminal } = parts;
  const reader = readerOf(parts);
  await client.roundTrip();
  reader.pause();
  const frames = writeUntilBusy(terminal);
  expect([terminal.busy, app.drains]).toEqual([true, 0]);

  const other = await (await connect(server)).play();
  server.visits[1].terminal.write('unhindered');
  await other.sees('unhindered');

  reader.resume();
  await expect.poll(() => session.stdout.length).toBe(frames * FRAME.length);
  expect([terminal.busy, app.drains]).toEqual([false, 1]);
});

test('the port is busy during a key exchange, and drains after it', async () => {
  const { app, client, session, terminal } = await begin();
  client.socket.pause();
  client.wire.rekey();
  await expect.poll(() => terminal.busy).toBe(true);
  terminal.write('later');
  client.socket.resume();
  await session.sees('later');
  expect(app.drains).toBe(1);
});

test('an app that writes on regardless cannot pile up output', async () => {
  const { server, client, terminal } = await begin();
  client.socket.pause();
  for (let frame = 0; frame < 500; frame++) terminal.write(FRAME);
  await expect.poll(() => server.visits[0].stop.reason).toBe(ENDINGS.stalled.sentence);
  expect(terminal.channel.backlog).toBeLessThan(2 ** 20 + 2 * FRAME.length);
  await expect
    .poll(() => {
      server.clock.advance(1000);
      return server.stats.connections;
    })
    .toBe(0);
});

test('a client that asks for replies and reads none is dropped', async () => {
  const setNoDelay = vi.spyOn(Socket.prototype, 'setNoDelay');
  onTestFinished(() => setNoDelay.mockRestore());
  const { server, client } = await begin({ backlog: 1024, ...NO_RATE_LIMIT });
  // Corked, the server's socket keeps every reply, as it would once the system's megabytes of buffer were full.
  setNoDelay.mock.contexts.find((socket) => socket.localPort === server.port).cork();
  for (let ping = 0; ping < 5000; ping++) client.wire.ping();
  await expect.poll(() => server.visits[0].stop.reason).toBe(ENDINGS.stalled.sentence);
});

test('stdout and stderr hold a writer back, and all arrives before the exit code', async () => {
  let written = 0;
  const server = await startTestServer({
    limits: { outputRate: 2 ** 30 },
    async serve({ stdout, stderr }) {
      for (let round = 0; round < 300; round++) {
        if (!stdout.write(FRAME)) await once(stdout, 'drain');
        written = round;
      }
      stderr.write('e'.repeat(300));
      return 7;
    },
  });
  const client = await connect(server);
  const session = await client.run('scores');
  session.channel.pause();
  await expect.poll(() => session.channel.incoming.window).toBe(0);
  await client.roundTrip();
  expect(written).toBeLessThan(250);
  session.channel.resume();
  const { code, stdout, stderr } = await session.ended;
  expect([code, stdout.length, stderr.length]).toEqual([7, 300 * FRAME.length, 300]);
});

test('writing after the client has gone does nothing', async () => {
  const { server, client, terminal } = await begin();
  client.socket.resetAndDestroy();
  await expect.poll(() => server.stats.connections).toBe(0);
  terminal.write(FRAME);
  server.visits[0].stdout.write('late');
  expect([terminal.busy, server.stats.bytesSent, server.clock.timers.size]).toEqual([false, 0, 0]);
});
