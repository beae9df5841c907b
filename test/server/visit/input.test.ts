import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import { ENDINGS } from '../../../source/arcade/server/endings.js';
import { connect } from '../test-client.js';
import { fullScreenApp, NO_KEEP_ALIVE, NO_RATE_LIMIT, startTestServer } from '../test-server.js';

async function quoteLines({ stdin, stdout }) {
  for await (const line of createInterface({ input: stdin })) stdout.write(`<${line}>\n`);
  return 0;
}

async function begin(options, command) {
  const server = await startTestServer(options);
  const client = await connect(server);
  const session = await (command ? client.run(command) : client.play());
  return { server, client, session };
}

describe('line mode', () => {
  test.each([
    ['echo and CRLF', 'ab\r', 'ab\r\n<ab>\r\n'],
    ['a pasted CRLF', 'a\r\n', 'a\r\n<a>\r\n'],
    ['backspace', '\x7faé\x7f猫\bb\r', 'aé\b \b猫\b \b\b \bb\r\n<ab>\r\n'],
    ['Ctrl-U', 'ab\x15c\r', 'ab\b \b\b \bc\r\n<c>\r\n'],
    ['arrow keys and reports', 'a\x1b[A\x1bOP\x1b[0n\x1b[1;5Cb\r', 'ab\r\n<ab>\r\n'],
    ['Ctrl-D within a line', 'a\x04', 'a<a>\r\n'],
  ])('with a terminal: %s', async (_, keys, shown) => {
    const { session } = await begin({ serve: quoteLines });
    for (const byte of Buffer.from(keys)) session.type(Buffer.of(byte));
    await session.sees(shown.split('<')[0]);
    session.type('\x04');
    expect(await session.ended).toMatchObject({ code: 0, stdout: shown });
  });

  test('Ctrl-C stops the visit, even when it is not reading', async () => {
    const { session } = await begin({});
    session.type('\x03');
    expect(await session.ended).toMatchObject({ code: 130, stdout: 'Interrupted.\r\n' });
  });

  test('without a terminal, bytes pass untouched', async () => {
    const { session } = await begin({ serve: quoteLines }, 'cats');
    session.channel.end('a\x03\x7f\nb');
    expect(await session.ended).toMatchObject({ code: 0, stdout: '<a\x03\x7f>\n<b>\n' });
  });

  test('keys typed before the terminal is opened reach it as they were', async () => {
    const { server, client, session } = await begin({});
    session.type('\x1b[A\r');
    await client.roundTrip();
    const app = fullScreenApp();
    void app.serve(server.visits[0]);
    await expect.poll(() => app.input).toBe('\x1b[A\r');
    session.type('\x03');
    await expect.poll(() => app.input).toBe('\x1b[A\r\x03');
    expect(session.stdout).toBe('');
  });
});

describe('the rate of input', () => {
  test('a mouse at 500 reports a second, with key repeats, fits for as long as it lasts', async () => {
    const app = fullScreenApp();
    const { server, client, session } = await begin(app);
    const second = [...Array(500).fill('\x1b[<35;200;100M'), ...Array(60).fill('\x1b[57419;1:2u')];
    for (let seconds = 0; seconds < 20; seconds++) {
      for (const report of second) session.type(report);
      await expect.poll(() => app.input.length).toBe((seconds + 1) * second.join('').length);
      server.clock.advance(1000);
    }
    await client.roundTrip();
    expect(server.visits[0].stop.aborted).toBe(false);
  });

  test('a flood into the terminal ends the connection', async () => {
    const app = fullScreenApp();
    const { client, session } = await begin(app);
    session.type('x'.repeat(100_000));
    expect((await session.ended).stdout).toBe(`[restored]${ENDINGS.flood.sentence}\r\n`);
    expect(app.input.length).toBeLessThanOrEqual(4 * 16_384);
    await client.closed;
  });

  test('piped input is slowed, and all arrives', async () => {
    const serve = async ({ stdin, stdout }) => {
      stdout.write(`${Buffer.concat(await stdin.toArray()).length}`);
      return 0;
    };
    const { server, session } = await begin({ serve, limits: NO_KEEP_ALIVE }, 'cats');
    session.channel.end('x'.repeat(1_000_000));
    while (session.stdout === '') {
      await new Promise(setImmediate);
      server.clock.advance(1);
    }
    expect(await session.ended).toMatchObject({ code: 0, stdout: '1000000' });
    expect(server.clock.now()).toBeGreaterThan(10_000);
  });

  test('packets that are no input at all are slowed too', async () => {
    const { server, client } = await begin({ limits: { inputRate: 1024 } });
    let answered = 0;
    for (let ping = 0; ping < 5000; ping++) void client.roundTrip().then(() => answered++);
    await (await connect(server)).roundTrip();
    expect(answered).toBeLessThan(5000);
    await expect
      .poll(() => {
        server.clock.advance(20_000);
        return answered;
      })
      .toBe(5000);
  });

  test('input that the app does not read waits at the client', async () => {
    const { server, client, session } = await begin({ limits: NO_RATE_LIMIT }, 'cats');
    session.type('x'.repeat(1_000_000));
    await client.roundTrip();
    expect(session.channel.outgoing.window).toBe(0);
    expect(server.visits[0].stop.aborted).toBe(false);
  });

  test('a client that ignores its window is cut off', async () => {
    const { client, session } = await begin({ limits: NO_RATE_LIMIT }, 'cats');
    for (let packet = 0; packet < 2; packet++)
      client.wire.channelData(session.channel.outgoing.id, Buffer.alloc(20_000));
    expect((await session.ended).stderr).toBe(`${ENDINGS.flood.sentence}\n`);
  });
});

describe('idleness', () => {
  test('keys put it off, and answers to status queries do not, however they are split', async () => {
    const { server, client, session } = await begin({
      ...fullScreenApp(),
      limits: { idleSeconds: 60, ...NO_KEEP_ALIVE },
    });
    const sendAfter = async (seconds, ...packets) => {
      server.clock.advance(seconds * 1000);
      for (const packet of packets) session.type(packet);
      await client.roundTrip();
    };
    await sendAfter(59, '\x1b[0nn\x1b[0n');
    await sendAfter(59, '\x1b[0n\x1b[0n\x1b', '[', '0n');
    expect(server.visits[0].stop.aborted).toBe(false);
    server.clock.advance(1000);
    expect((await session.ended).stdout).toBe(`[restored]${ENDINGS.idle.sentence}\r\n`);
    await client.closed;
  });
});
