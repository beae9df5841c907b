import { once } from 'node:events';
import { Socket } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ENDINGS } from '../../../source/arcade/server/endings.js';
import { Refusal } from '../../../source/kit/rules/refusal.js';
import { connect, openSocket } from '../test-client.js';
import { fullScreenApp, startTestServer } from '../test-server.js';

async function textUntilEnd(socket) {
  return Buffer.concat(await socket.toArray()).toString('latin1');
}

describe('the door', () => {
  test.each([
    ['connections', 'full'],
    ['connectionsPerAddress', 'crowded'],
  ])('past the limit on %s a client is told why, until a place is free', async (limit, ending) => {
    const server = await startTestServer({ limits: { [limit]: 2 } });
    const [first] = [await connect(server), await connect(server)];
    await expect(connect(server)).rejects.toThrow(ENDINGS[ending].sentence);
    first.ssh.end();
    await expect.poll(() => server.stats.connections).toBe(1);
    await connect(server);
    expect(server.stats.endings[ending]).toBe(1);
  });

  test('connections that have not logged in have a limit of their own', async () => {
    const server = await startTestServer({ limits: { handshakes: 1 } });
    await connect(server);
    await openSocket(server);
    await expect(connect(server)).rejects.toThrow(ENDINGS.queue.sentence);
  });

  test('a client that says nothing is timed out, and cannot hold its socket open', async () => {
    const server = await startTestServer();
    const socket = await openSocket(server, { allowHalfOpen: true });
    let heard = '';
    socket.on('data', (bytes) => {
      heard += bytes;
    });
    await once(socket, 'data');
    server.clock.advance(60_000);
    await once(socket, 'end');
    expect(heard).toContain(ENDINGS.slow.sentence);
    server.clock.advance(2000);
    await expect.poll(() => server.stats).toMatchObject({ connections: 0, handshakes: 0 });
  });

  test('a client that stops half way through logging in is timed out', async () => {
    const server = await startTestServer();
    const authHandler = () => void server.clock.advance(60_000);
    await expect(connect(server, { authHandler })).rejects.toThrow(ENDINGS.slow.sentence);
  });

  test('a connection that starts no session is closed', async () => {
    const server = await startTestServer({ limits: { handshakeSeconds: 10 } });
    const client = await connect(server);
    server.clock.advance(10_000);
    expect(await client.closed).toBe(ENDINGS.unused.sentence);
  });

  test.each(['GET / HTTP/1.1\r\n\r\n', `SSH-2.0-x\r\n${'\xff'.repeat(64)}`])('%j harms nobody', async (rubbish) => {
    const server = await startTestServer();
    const socket = await openSocket(server);
    socket.write(rubbish, 'latin1');
    expect(await textUntilEnd(socket)).toMatch(/^SSH-2.0-arcade-tui/);
    await expect.poll(() => server.stats.connections).toBe(0);
    await connect(server);
  });

  test.each([
    { serverHostKey: ['rsa-sha2-512'] },
    { compress: ['zlib', 'zlib@openssh.com'] },
    { kex: ['diffie-hellman-group-exchange-sha256'] },
    { cipher: ['chacha20-poly1305@openssh.com', 'aes128-cbc'] },
  ])('a client that insists on %j fails alone', async (algorithms) => {
    const server = await startTestServer();
    await expect(connect(server, { algorithms })).rejects.toThrow('no matching');
    await connect(server);
  });

  test('small packets are not held back', async () => {
    const setNoDelay = vi.spyOn(Socket.prototype, 'setNoDelay');
    onTestFinished(() => setNoDelay.mockRestore());
    const server = await startTestServer();
    await connect(server);
    const ours = setNoDelay.mock.contexts.findIndex((socket) => socket.localPort === server.port);
    expect(setNoDelay.mock.calls[ours]).toEqual([true]);
  });

  test('a taken port is one clear refusal', async () => {
    const { port } = await startTestServer();
    await expect(startTestServer({ port })).rejects.toEqual(
      new Refusal(`cannot listen on 127.0.0.1 port ${port}: another program is using that port`),
    );
  });

  test('a limit out of range is refused', async () => {
    await expect(startTestServer({ limits: { channels: 0 } })).rejects.toThrow(
      'channels must be a whole number from 1',
    );
  });
});

describe('keep-alives', () => {
  test('a client that answers stays, and one that has vanished is cleaned up', async () => {
    const server = await startTestServer();
    const client = await connect(server);
    await client.play();
    const answers = vi.spyOn(client.wire, 'requestFailure');
    for (let ping = 1; ping <= 5; ping++) {
      server.clock.advance(30_000);
      await expect.poll(() => answers.mock.calls.length).toBe(ping);
      await client.roundTrip();
    }
    expect(server.visits[0].stop.aborted).toBe(false);
    client.socket.pause();
    server.clock.advance(80_000);
    await expect.poll(() => server.visits[0].stop.reason).toBe(ENDINGS.silent.sentence);
    await expect.poll(() => server.stats).toMatchObject({ connections: 0, visits: 0 });
  });
});

describe('closing', () => {
  test('players are restored, then told, and nothing is left behind', async () => {
    const server = await startTestServer(fullScreenApp());
    const session = await (await connect(server)).play();
    const waiting = await connect(server);
    await server.close();
    expect(await session.ended).toMatchObject({ code: 1, stdout: `[restored]${ENDINGS.shutdown.sentence}\r\n` });
    expect(await waiting.closed).toBe(ENDINGS.shutdown.sentence);
    expect(server.clock.timers.size).toBe(0);
    await expect(connect(server)).rejects.toThrow('ECONNREFUSED');
  });

  test('it waits for the save of a player who has dropped, but only for the grace time', async () => {
    const server = await startTestServer({ serve: () => new Promise(() => {}) });
    const client = await connect(server);
    await client.play();
    client.socket.destroy();
    await expect.poll(() => server.visits[0].stop.reason).toBe(ENDINGS.gone.sentence);
    const closed = vi.fn();
    const closing = server.close().then(closed);
    server.clock.advance(4999);
    await expect(connect(server)).rejects.toThrow('ECONNREFUSED');
    expect(closed).not.toHaveBeenCalled();
    server.clock.advance(1);
    await closing;
    expect(server.events.map(({ event }) => event)).toContain('overstay');
  });
});

test('a key that is banned while it plays is told so, and disconnected', async () => {
  const server = await startTestServer();
  const session = await (await connect(server)).play();
  await expect.poll(() => server.visits).toHaveLength(1);
  server.visits[0].expel('banned');
  expect(await session.ended).toMatchObject({ code: 1, stdout: 'This key is banned from the arcade.\r\n' });
});
