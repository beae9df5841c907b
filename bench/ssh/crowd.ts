import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile } from '../row.js';
import type { Bot } from './bot.js';
import { fighter } from './fighters.js';
import { saveLongGames } from './long-games.js';
import { follower, player, probe, timekeeper, veteran } from './roles.js';
import { type SubjectServer, startSubjectServer } from './subject-server.js';

export const MAX_GUESTS = 1000;
/** Of the first guests who play alone, so many time their keys. */
const PROBES = 12;
const JOINING_AT_ONCE = 16;
const WATCHED = 'ace';

type Role = 'alone' | 'room' | 'long' | 'watch';

/** Every forty guests, in their order of arrival. */
export const MIX = Object.entries({ alone: 24, room: 8, long: 4, watch: 4 }).flatMap(([role, count]) =>
  Array<Role>(count).fill(role as Role),
);

export interface Figures {
  readonly guests: number;
  /** The median guest's, and that of the slowest twentieth. */
  readonly fps: { readonly median: number; readonly slow: number };
  readonly cores: number;
  readonly microsecondsPerFrame: number;
  readonly bytesPerSecondEach: number;
  readonly key: { readonly ms: number; readonly presses: number };
  /** Game time over real time. */
  readonly speed: number;
  readonly resident: number;
  /** The share of a core that the bots themselves took. Near 1, they are what is being measured. */
  readonly generator: number;
}

/** A server, a changing number of guests on it, and what they meet over some seconds. */
export class Crowd {
  private readonly bots: Bot[] = [];
  private keyTimes: number[] = [];
  private time = { game: 0, real: 0 };

  private constructor(
    readonly server: SubjectServer,

    private readonly veterans: string[],
  ) {}

  static async gather(cli: string, flags: readonly string[] = []): Promise<Crowd> {
    const veterans: string[] = [];
    const fill = async (data: string) => void veterans.push(...(await saveLongGames(data, MAX_GUESTS / 4)));
    return new Crowd(await startSubjectServer(cli, fill, flags), veterans);
  }

  get size(): number {
    return this.bots.length;
  }

  /** The last to come are the first to go. */
  async become(count: number): Promise<void> {
    for (const bot of this.bots.splice(count)) bot.drop();
    if (this.bots.length === 0) this.bots.push(await this.join(0));
    let next = this.bots.length;
    const oneAfterAnother = async () => {
      for (let index = next++; index < count; index = next++) {
        const bot = await this.join(index);
        if (bot.gone) throw new Error('the server turned a guest away');
        this.bots[index] = bot;
      }
    };
    await Promise.all(Array.from({ length: JOINING_AT_ONCE }, oneAfterAnother));
  }

  async measure(seconds: number): Promise<Figures> {
    const { bots } = this;
    const before = await this.server.usage();
    const [startedAt, ownCpu] = [performance.now(), process.cpuUsage()];
    for (const bot of bots) bot.frames = bot.bytes = 0;
    this.keyTimes = [];
    this.time = { game: 0, real: 0 };
    await sleep(seconds * 1000);
    const after = await this.server.usage();
    const [ms, { user, system }] = [performance.now() - startedAt, process.cpuUsage(ownCpu)];
    if (bots.some(({ gone }) => gone)) throw new Error('the server dropped a guest');
    const total = (what: 'frames' | 'bytes') => bots.reduce((sum, bot) => sum + bot[what], 0);
    // A probe is often between games.
    const rates = bots.slice(PROBES + 2).map(({ frames }) => (frames * 1000) / ms);
    return {
      guests: bots.length,
      fps: { median: median(rates), slow: percentile(rates, 0.05) },
      cores: (after.cpuMs - before.cpuMs) / ms,
      microsecondsPerFrame: ((after.cpuMs - before.cpuMs) * 1000) / total('frames'),
      bytesPerSecondEach: (total('bytes') * 1000) / ms / bots.length,
      key: { ms: percentile(this.keyTimes, 0.99), presses: this.keyTimes.length },
      speed: this.time.game / this.time.real,
      resident: after.resident,
      generator: (user + system) / 1000 / ms,
    };
  }

  async leave(): Promise<void> {
    for (const bot of this.bots) bot?.drop();
    await this.server.stop();
  }

  private join(index: number): Promise<Bot> {
    const { port } = this.server;

    if (index === 0) return player(port, index, WATCHED);
    if (index <= PROBES) return probe(port, index, (ms) => this.keyTimes.push(ms));
    if (index === PROBES + 1) {
      return timekeeper(port, (game, real) => {
        this.time = { game: this.time.game + game, real: this.time.real + real };
      });
    }
    const role = MIX[index % MIX.length];
    if (role === 'room') return fighter(port, index, 'comets --mode melee');
    if (role === 'long') return veteran(port, index, this.veterans.pop() ?? '');
    return role === 'watch' ? follower(port, WATCHED) : player(port, index);
  }
}
