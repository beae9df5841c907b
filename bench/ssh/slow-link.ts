import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile, type Row } from '../row.js';
import { player, probe } from './roles.js';
import { startSubjectServer } from './subject-server.js';

const LINK = { roundTripMs: 150, bytesPerMs: 16 };
const SECONDS = { all: 45, part: 15 };

/** Carries bytes one way. Like a real link's buffers it takes all that it is given, so that lag can hide in it. */
function carry(from: Socket, to: Socket, report: (lagMs: number) => void): void {
  let freeAt = 0;
  let arrived = Promise.resolve();
  from.on('data', (bytes) => {
    const now = performance.now();
    freeAt = Math.max(now, freeAt) + bytes.length / LINK.bytesPerMs;
    const dueAt = freeAt + LINK.roundTripMs / 2;
    report(dueAt - now);
    arrived = arrived.then(() => sleep(Math.max(0, dueAt - performance.now()))).then(() => void to.write(bytes));
  });
  from.on('error', () => {}).on('close', () => to.destroy());
}

/** Each connection gets a link of its own. `report` hears how long each piece of output spends on it. */
export async function startProxy(port: number, report: (lagMs: number) => void) {
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: '127.0.0.1', port, noDelay: true });
    carry(client, server, () => {});
    carry(server, client, report);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return { port: (proxy.address() as AddressInfo).port, close: () => proxy.close() };
}

export async function slowLink(cli: string): Promise<Row[]> {
  const server = await startSubjectServer(cli);
  const lags: { readonly at: number; readonly ms: number }[] = [];
  const keyTimes: number[] = [];
  const played = await startProxy(server.port, (ms) => lags.push({ at: performance.now(), ms }));
  const probed = await startProxy(server.port, () => {});
  try {
    const bots = await Promise.all([player(played.port, 1), probe(probed.port, 1, (ms) => keyTimes.push(ms))]);
    const startedAt = performance.now();
    await sleep(SECONDS.all * 1000);
    for (const bot of bots) bot.drop();
    const [{ frames, bytes }] = bots;
    const from = (second: number, seconds: number) =>
      lags
        .filter(({ at }) => at - startedAt >= second * 1000 && at - startedAt < (second + seconds) * 1000)
        .map(({ ms }) => ms);
    const [first, last] = [median(from(0, SECONDS.part)), median(from(SECONDS.all - SECONDS.part, SECONDS.part))];
    const [all, fps, key] = [from(0, SECONDS.all), frames / SECONDS.all, percentile(keyTimes, 0.95)];
    const link = `${LINK.roundTripMs} ms and ${LINK.bytesPerMs} KB/s`;
    return [
      {
        measure: `${link}: frames a second`,
        result: `${fps.toFixed(0)}, in ${(bytes / 1000 / SECONDS.all).toFixed(1)} KB/s`,
      },
      {
        measure: `${link}: a frame's time on the link, median of the first and last ${SECONDS.part} s of ${SECONDS.all}`,
        result: `${first.toFixed(0)} ms, then ${last.toFixed(0)} ms; worst ${Math.max(...all).toFixed(0)} ms`,
      },
      {
        measure: `${link}: key to frame with the ship at rest, 95th percentile`,
        result: `${key.toFixed(0)} ms, of ${keyTimes.length} presses`,
      },
    ];
  } finally {
    played.close();
    probed.close();
    await server.stop();
  }
}
