import { once } from 'node:events';
import { promisify } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { ENDINGS } from '../../../source/arcade/server/endings.js';
import { RESCUE } from '../../../source/arcade/server/visit/sequences.js';
import { WrongUsage } from '../../../source/kit/rules/refusal.js';
import { connect } from '../test-client.js';
import { fullScreenApp, startTestServer, untilStopped } from '../test-server.js';

describe('a visit', () => {
  test('has its words, two outputs and an exit code', async () => {
    const server = await startTestServer({
      async serve({ argv, terminal, stdout, stderr }) {
        stdout.write(`${JSON.stringify([argv, terminal])}\n`);
        stderr.write('careful\n');
        return 3;
      },
    });
    const session = await (await connect(server)).run('cats --seed "a b"');
    expect(await session.ended).toEqual({ code: 3, stdout: '[["cats","--seed","a b"],null]\n', stderr: 'careful\n' });
  });

  test('is given only variables that describe a terminal', async () => {
    const server = await startTestServer();
    await (await connect(server)).play({ env: { LANG: 'C.UTF-8', NO_COLOR: '', HOME: 'x', LC_ALL: '\x1b[2J' } });
    expect(server.visits[0].env).toEqual({ TERM: 'xterm-256color', LANG: 'C.UTF-8', NO_COLOR: '' });
    expect(server.visits[0].argv).toEqual([]);
  });

  test('does not start on a command that cannot be read', async () => {
    const server = await startTestServer();
    const session = await (await connect(server)).run('cats "oops');
    expect(await session.ended).toMatchObject({ code: 2, stderr: 'the command has an unfinished "\n' });
    expect(server.visits).toEqual([]);
  });

  test('shows a refusal from the app', async () => {
    const server = await startTestServer({ serve: () => Promise.reject(new WrongUsage('no such game')) });
    expect(await (await (await connect(server)).run('x')).ended).toMatchObject({ code: 2, stderr: 'no such game\n' });
  });

  test('is stopped when its channel closes, and its place is freed', async () => {
    const server = await startTestServer({ limits: { channels: 1 } });
    const client = await connect(server);
    const session = await client.play();
    await expect(client.play()).rejects.toThrow('Too many sessions on one connection: the limit is 1.');
    session.channel.close();
    await session.ended;
    await client.play();
    expect(server.visits.map(({ stop }) => stop.reason)).toEqual([ENDINGS.gone.sentence, undefined]);
  });
});

describe('the window', () => {
  test('is defaulted and clamped', async () => {
    const server = await startTestServer();
    const client = await connect(server);
    await client.play({ cols: 0, rows: 0 });
    await client.play({ cols: 2 ** 32 - 1, rows: 100_000 });
    expect(server.visits.map(({ terminal }) => terminal.size)).toEqual([
      { columns: 80, rows: 24 },
      { columns: 400, rows: 120 },
    ]);
  });

  test('a burst of resizes is told as its first and its last', async () => {
    const app = fullScreenApp();
    const server = await startTestServer(app);
    const client = await connect(server);
    const session = await client.play();
    for (let columns = 90; columns <= 500; columns += 10) session.resize(columns, 30);
    await client.roundTrip();
    await expect.poll(() => app.sizes).toHaveLength(1);
    server.clock.advance(1000);
    await expect
      .poll(() => app.sizes)
      .toEqual([
        { columns: 90, rows: 30 },
        { columns: 400, rows: 30 },
      ]);
  });
});

describe('nothing but the arcade', () => {
  test.each([
    [
      'forwarding out',
      (ssh, port) => promisify(ssh.forwardOut).call(ssh, '127.0.0.1', 1, '127.0.0.1', port),
      'forwards',
    ],
    ['forwarding in', (ssh) => promisify(ssh.forwardIn).call(ssh, '127.0.0.1', 0), 'Unable to bind'],
    ['sftp', (ssh) => promisify(ssh.sftp).call(ssh), 'Unable to start subsystem'],
    ['X11', (ssh) => promisify(ssh.exec).call(ssh, 'x', { x11: true }), 'Unable to request X11'],
  ])('%s is refused, and the connection still works', async (_, ask, message) => {
    const server = await startTestServer();
    const client = await connect(server);
    await expect(ask(client.ssh, server.port)).rejects.toThrow(message);
    await client.play();
    expect(server.visits).toHaveLength(1);
  });

  test('an agent, and a second command on one channel, are refused', async () => {
    const server = await startTestServer();
    const client = await connect(server);
    const { channel } = await client.play();
    for (const ask of [(id) => client.wire.openssh_agentForward(id, true), (id) => client.wire.exec(id, 'x', true)]) {
      const failed = new Promise((resolve) => channel._callbacks.push(resolve));
      ask(channel.outgoing.id);
      expect(await failed).toBe(true);
    }
    expect(server.visits).toHaveLength(1);
  });

  test.each([0, 1023])('a channel with packets of %i bytes is refused', async (size) => {
    const client = await connect(await startTestServer());
    const open = client.wire.session.bind(client.wire);
    vi.spyOn(client.wire, 'session').mockImplementation((id, window) => open(id, window, size));
    await expect(client.play()).rejects.toThrow('Packets of 1024 bytes must be allowed.');
  });
});

describe('an error in the app', () => {
  const fail = () => {
    throw new Error('secret at /srv/arcade');
  };
  const apology = `${ENDINGS.crash.sentence}\r\n`;

  test.each([
    ['a throw', fail, apology],
    ['a rejection', async () => fail(), apology],
    ['a throw in a listener', fullScreenApp({ data: fail }).serve, `[restored]${apology}`],
    ['a throw with the terminal open', ({ terminal }) => terminal.open({ data() {} }) && fail(), RESCUE + apology],
  ])('%s ends that connection alone, and is logged but not shown', async (_, broken, shown) => {
    const server = await startTestServer({ serve: (visit) => (visit.argv[0] ? broken : untilStopped)(visit) });
    await (await connect(server)).play();
    const client = await connect(server);
    const session = await client.play({ command: 'broken' });
    session.type('x');
    expect(await session.ended).toEqual({ code: 1, stdout: shown, stderr: '' });
    await client.closed;
    expect(server.visits[0].stop.aborted).toBe(false);
    expect(server.events.find(({ event }) => event === 'crash').error).toContain('secret at /srv/arcade');
  });

  test('rejecting because of the stop signal is no error', async () => {
    const server = await startTestServer({ serve: ({ stdin, stop }) => once(stdin, 'never', { signal: stop }) });
    await (await connect(server)).play();
    await server.close();
    expect(server.events.map(({ event }) => event)).not.toContain('crash');
  });
});
