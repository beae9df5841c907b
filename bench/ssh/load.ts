import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile, type Row } from '../row.js';
import type { Bot } from './bot.js';
import { player, probe, timekeeper } from './roles.js';
import { type SubjectServer, startSubjectServer } from './subject-server.js';

const TARGET = { players: 100, framesPerSecond: 30, keyMs: 50, megabytes: 3 };
const RAMP = [50, 100, 125, 150, 175, 200, 300];
const SECONDS = { settle: 4, target: 20, other: 8 };
/** Of the players, so many time their keys and one reads the game's clock. */
const PROBES = 8;
const CHURN = { warmUp: 200, connections: 1000, atOnce: 10, slackMegabytes: 2 };
const TRUE_TIME = 0.02;

const megabytes = (bytes: number) => bytes / 2 ** 20;

/** A number of players, which can only grow, and what they meet over some seconds. */
export class Crowd {
  private readonly bots: Bot[] = [];
  private readonly players: Bot[] = [];
  private keyTimes: number[] = [];
  private time = { game: 0, real: 0 };

  constructor(private readonly server: SubjectServer) {}

  async growTo(count: number): Promise<void> {
    for (let seed = this.bots.length; seed < count; seed++) this.bots.push(await this.join(seed));
    await sleep(SECONDS.settle * 1000);
  }

  async measure(seconds: number) {
    this.keyTimes = [];
    this.time = { game: 0, real: 0 };
    const [before, startedAt] = [await this.server.usage(), performance.now()];
    const frames = this.players.map((bot) => bot.frames);
    await sleep(seconds * 1000);
    const after = await this.server.usage();
    const ms = performance.now() - startedAt;
    const rates = this.players.map((bot, index) => ((bot.frames - (frames[index] ?? 0)) * 1000) / ms);
    return {
      fps: { median: median(rates), least: Math.min(...rates) },
      cores: (after.cpuMs - before.cpuMs) / ms,
      key: { ms: percentile(this.keyTimes, 0.99), presses: this.keyTimes.length },
      speed: this.time.game / this.time.real,
      resident: after.resident,
    };
  }

  leave(): void {
    for (const bot of this.bots) bot.drop();
  }

  private async join(seed: number): Promise<Bot> {
    const { port } = this.server;
    if (seed < PROBES) return probe(port, seed, (ms) => this.keyTimes.push(ms));
    if (seed === PROBES) {
      return timekeeper(port, (game, real) => {
        this.time = { game: this.time.game + game, real: this.time.real + real };
      });
    }
    const bot = await player(port, seed);
    this.players.push(bot);
    return bot;
  }
}

type Figures = Awaited<ReturnType<Crowd['measure']>>;

function targetRows({ fps, cores, key, resident }: Figures, emptyResident: number): Row[] {
  const each = megabytes(resident - emptyResident) / TARGET.players;
  return [
    {
      measure: `SSH, ${TARGET.players} players: frames a second`,
      result: `${fps.median.toFixed(0)} (slowest ${fps.least.toFixed(0)}), on ${cores.toFixed(2)} cores`,
      target: `${TARGET.framesPerSecond} or more, on one core`,
      met: fps.least >= TARGET.framesPerSecond && cores <= 1,
    },
    {
      measure: `SSH, ${TARGET.players} players: key to frame, 99th percentile`,
      result: `${key.ms.toFixed(0)} ms, of ${key.presses} presses`,
      target: `${TARGET.keyMs} ms`,
      met: key.ms <= TARGET.keyMs,
    },
    {
      measure: `SSH, ${TARGET.players} players: resident memory for each`,
      result: `${each.toFixed(2)} MB, over ${megabytes(emptyResident).toFixed(0)} MB when empty`,
      target: `under ${TARGET.megabytes} MB`,
      met: each < TARGET.megabytes,
    },
  ];
}

/** Adds players until game time is no longer true, or the ramp ends. */
async function ramp(server: SubjectServer, counts: readonly number[]): Promise<Row[]> {
  const empty = await server.usage('after collecting garbage');
  const crowd = new Crowd(server);
  const [targets, steps]: [Row[], Row[]] = [[], []];
  let degradesAt: number | undefined;
  try {
    for (const count of counts) {
      await crowd.growTo(count);
      const figures = await crowd.measure(count === TARGET.players ? SECONDS.target : SECONDS.other);
      const { fps, cores, key, speed } = figures;
      if (count === TARGET.players) targets.push(...targetRows(figures, empty.resident));
      if (fps.median < TARGET.framesPerSecond) degradesAt ??= count;
      const met = Math.abs(speed - 1) <= TRUE_TIME;
      steps.push({
        measure: `SSH ramp, ${count} players`,
        result: `game time ×${speed.toFixed(2)}, ${fps.median.toFixed(0)} fps, keys ${key.ms.toFixed(0)} ms, ${cores.toFixed(2)} cores`,
        ...(count <= (degradesAt ?? count) ? { target: 'game time within 2%', met } : { target: '', met: null }),
      });
      if (!met && degradesAt) break;
    }
  } finally {
    crowd.leave();
  }
  const result = degradesAt ? `${degradesAt} players` : `no step up to ${counts.at(-1)} players`;
  return [...targets, ...steps, { measure: 'SSH ramp, first step under 30 fps', result, target: '', met: null }];
}

/** Players who log in, start a game, fly for a moment and vanish. */
async function comeAndGo(server: SubjectServer, count: number) {
  let left = count;
  async function oneAfterAnother(): Promise<void> {
    while (left-- > 0) {
      const bot = await player(server.port, left);
      await sleep(100);
      bot.drop();
    }
  }
  await Promise.all(Array.from({ length: CHURN.atOnce }, oneAfterAnother));
  // A visit waits a moment for its terminal's last answer, and a closed socket lingers.
  await sleep(6000);
  await server.usage('after collecting garbage');
  return server.usage('after collecting garbage');
}

async function churn(server: SubjectServer): Promise<Row[]> {
  const before = await comeAndGo(server, CHURN.warmUp);
  const after = await comeAndGo(server, CHURN.connections);
  const change = (field: 'live' | 'resident') =>
    `${megabytes(before[field]).toFixed(1)} MB to ${megabytes(after[field]).toFixed(1)} MB`;
  const measure = `SSH, ${CHURN.connections.toLocaleString('en')} connections come and gone`;
  return [
    {
      measure: `${measure}: live memory`,
      result: change('live'),
      target: `within ${CHURN.slackMegabytes} MB of where ${CHURN.warmUp} left it`,
      met: megabytes(after.live - before.live) <= CHURN.slackMegabytes,
    },
    { measure: `${measure}: resident memory`, result: change('resident'), target: '', met: null },
  ];
}

async function onServer(cli: string, run: (server: SubjectServer) => Promise<Row[]>): Promise<Row[]> {
  const server = await startSubjectServer(cli);
  return run(server).finally(server.stop);
}

export const sshRamp = (cli: string, counts = RAMP) => onServer(cli, (server) => ramp(server, counts));

export const sshChurn = (cli: string) => onServer(cli, churn);

export async function sshLoad(cli: string): Promise<Row[]> {
  return [...(await sshRamp(cli)), ...(await sshChurn(cli))];
}
