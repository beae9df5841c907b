import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { classic } from '../../source/games/comets/engine/classic.js';
import { percentile } from '../row.js';
import { MIX } from '../ssh/crowd.js';
import { longGame } from '../ssh/long-games.js';
import type { SubjectServer } from '../ssh/subject-server.js';
import { soloDevice } from './players.js';
import { type Recording, recordArcade, recordSequel } from './recorded-match.js';
import { type Guest, roomMember, soloist, spectator } from './roles.js';
import type { Batch } from './timekeepers.js';

const JOINING_AT_ONCE = 16;
const RECORDINGS = 60;

export interface Figures {
  readonly guests: number;
  /** Of all the server's threads. */
  readonly cores: number;
  /** Game time over real time, in the rooms. */
  readonly speed: number;
  /** How much later a batch of a room's steps comes than the one before led a member to expect: the 99th percentile. */
  readonly lateMs: number;
  /** How long a save or a result takes to be stored: the 99th percentile. */
  readonly saveMs: number;
  readonly bytesPerSecondEach: number;
  readonly resident: number;
  /** The share of a core that the guests themselves took. Near 1, they are what is being measured. */
  readonly generator: number;
}

/** Clients on a server, in the same mix as the crowd of plain SSH guests, and what they meet over some seconds. */
export class ClientCrowd {
  private readonly guests: Guest[] = [];
  private readonly recordings = Array.from({ length: RECORDINGS }, (_, seed) => recordArcade(seed));
  private readonly sequel = recordSequel(classic, longGame());
  private readonly timekeepers;
  private saveTimes: number[] = [];
  private watchedBatches = 0;
  private watched: () => string | undefined = () => undefined;

  constructor(private readonly server: SubjectServer) {
    this.timekeepers = fork(new URL('timekeepers.ts', import.meta.url), [String(server.port)]);
  }

  async growTo(count: number): Promise<void> {
    let next = this.guests.length;
    const oneAfterAnother = async () => {
      for (let index = next++; index < count; index = next++) this.guests[index] = await this.join(index);
    };
    await Promise.all(Array.from({ length: JOINING_AT_ONCE }, oneAfterAnother));
  }

  async measure(seconds: number): Promise<Figures> {
    const { guests, server } = this;
    const bytes = () => guests.reduce((sum, { bot }) => sum + bot.bytesOnWire, 0);
    const before = await server.usage();
    const [startedAt, ownCpu, bytesBefore] = [performance.now(), process.cpuUsage(), bytes()];
    await this.takeBatches();
    this.saveTimes = [];
    this.watchedBatches = 0;
    await sleep(seconds * 1000);
    const [after, batches] = await Promise.all([server.usage(), this.takeBatches()]);
    const [ms, { user, system }] = [performance.now() - startedAt, process.cpuUsage(ownCpu)];
    if (guests.some(({ bot }) => bot.gone)) throw new Error('the server dropped a guest');
    if (this.watchedBatches === 0) throw new Error('the watchers saw nothing');
    const total = (time: 'gameMs' | 'realMs') => batches.reduce((sum, batch) => sum + batch[time], 0);
    const lateness = batches.map(({ gameMs, realMs }) => realMs - gameMs);
    return {
      guests: guests.length,
      cores: (after.cpuMs - before.cpuMs) / ms,
      speed: total('gameMs') / total('realMs'),
      lateMs: percentile(lateness, 0.99),
      saveMs: percentile(this.saveTimes, 0.99),
      bytesPerSecondEach: ((bytes() - bytesBefore) * 1000) / ms / guests.length,
      resident: after.resident,
      generator: (user + system) / 1000 / ms,
    };
  }

  leave(): void {
    this.timekeepers.disconnect();
    for (const guest of this.guests) guest?.link.close();
  }

  private async join(index: number): Promise<Guest> {
    const { port } = this.server;
    if (index === 0) {
      const ace = await soloDevice(port, index);
      this.watched = () => ace.lobby.matchId;
      return ace;
    }
    const saved = (ms: number) => void this.saveTimes.push(ms);
    const role = MIX[index % MIX.length];
    if (role === 'room') return roomMember(port, index);
    if (role === 'long') return soloist(port, () => this.sequel, false, saved);
    if (role === 'watch')
      return spectator(
        port,
        () => this.watched(),
        () => this.watchedBatches++,
      );
    let game = index;
    return soloist(port, () => this.recordings[game++ % RECORDINGS] as Recording, true, saved);
  }

  private async takeBatches(): Promise<Batch[]> {
    this.timekeepers.send('batches');
    return (await once(this.timekeepers, 'message'))[0];
  }
}
