import { setTimeout as sleep } from 'node:timers/promises';
import { makeHostKey } from '../../source/arcade/server/ssh/keys/host-key.js';
import { freePort } from '../../test/support/free-port.js';
import { startRedis } from '../../test/support/redis.js';
import { median, percentile, type Row } from '../row.js';
import { Bot } from './bot.js';
import { fighter, gather, openRoom, quit, SEATS, timeKeys, watcher } from './fighters.js';
import { player } from './roles.js';
import { startSubjectServer } from './subject-server.js';

const SECONDS = { settle: 3, count: 8, keys: 15 };
const GAMES = 8;

async function startServer(cli: string, relay: string) {
  const monitor = await freePort();
  const server = await startSubjectServer(cli, undefined, ['--relay', relay, '--monitor-port', String(monitor)]);
  async function totals(): Promise<number[]> {
    const page = await (await fetch(`http://127.0.0.1:${monitor}/metrics`)).text();
    const read = (name: string) => Number(new RegExp(`^arcade_relay_${name}_total (.*)$`, 'm').exec(page)?.[1]);
    return [read('sent'), read('sent_bytes'), (await server.usage()).cpuMs];
  }
  return { ...server, totals };
}

type Server = Awaited<ReturnType<typeof startServer>>;

/** What both servers publish and spend in a second. */
async function traffic(servers: readonly Server[]) {
  const totals = () => Promise.all(servers.map((server) => server.totals()));
  await sleep(SECONDS.settle * 1000);
  const before = await totals();
  await sleep(SECONDS.count * 1000);
  const after = await totals();
  const rate = (at: number) =>
    after.reduce((sum, each, server) => sum + (each[at] ?? 0) - (before[server]?.[at] ?? 0), 0) / SECONDS.count;
  return { messages: rate(0), bytes: rate(1), cpuMs: rate(2) };
}

function trafficRow(measure: string, { messages, bytes }: Awaited<ReturnType<typeof traffic>>): Row {
  const result = `${messages.toFixed(0)} messages and ${(bytes / 1000).toFixed(1)} KB a second`;
  return { measure: `relay: ${measure}`, result };
}

/** One player takes the first seat of a full room in turn from the room's own server and from the other. */
async function inRoom(east: Server, west: Server): Promise<Row[]> {
  const key = makeHostKey().secret;
  const { bot: host, join } = await openRoom(east.port, key);
  const others = await gather(SEATS - 1, (seed) => fighter(east.port, seed, join, false));
  const rows = [trafficRow('a full room on one server', await traffic([east, west]))];
  await quit([host]);
  const afar = await fighter(west.port, SEATS, join, false, key);
  rows.push(trafficRow('the same, with one member on the other server', await traffic([east, west])));
  await quit([afar]);

  const [near, far]: [number[], number[]] = [[], []];
  for (const server of [east, west, west, east]) {
    const probe = await Bot.connect(server.port, join, { key });
    await probe.sees(/invite/);
    (server === east ? near : far).push(...(await timeKeys(probe, SECONDS.keys)));
    await quit([probe]);
  }
  await quit(others);
  const added = median(far) - median(near);
  const inWords = (times: number[]) =>
    `${median(times).toFixed(1)} ms (99%: ${percentile(times, 0.99).toFixed(0)}, of ${times.length} presses)`;
  const result = `${added.toFixed(1)} ms: ${inWords(far)} against ${inWords(near)}`;
  const measure = 'relay: added to the median from key to frame';
  return [{ measure, result }, ...rows];
}

async function watched(east: Server, west: Server): Promise<Row[]> {
  const players = await gather(GAMES, (seed) => player(east.port, seed));
  async function watchedFrom({ port }: Server, findRules: (index: number) => number) {
    const watchers = await gather(GAMES, (index) => watcher(port, findRules(index)));
    return traffic([east, west]).finally(() => quit(watchers));
  }
  const near = await watchedFrom(east, (index) => index);
  const far = await watchedFrom(west, (index) => index);
  const one = await watchedFrom(west, () => 0);
  await quit(players);
  const result = `${((far.cpuMs - near.cpuMs) / GAMES).toFixed(1)} ms a second`;
  return [
    trafficRow(`${GAMES} games of Arcade, each watched on its own server`, near),
    trafficRow('the same, each watched from the other server', far),
    trafficRow(`the same, with all ${GAMES} watchers there at one game`, one),
    { measure: "relay: both servers' added CPU for a game followed from afar", result },
  ];
}

export async function relay(cli: string): Promise<Row[]> {
  const redis = await startRedis();
  const servers: Server[] = [];
  try {
    const start = async () => servers[servers.push(await startServer(cli, redis.url)) - 1] as Server;
    const [east, west] = [await start(), await start()];
    const idle = trafficRow('two empty servers', await traffic(servers));
    return [idle, ...(await inRoom(east, west)), ...(await watched(east, west))];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await redis.stop();
  }
}
