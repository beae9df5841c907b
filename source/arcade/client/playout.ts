import type { Cancel, Clock } from '../../kit/rules/clock.js';
import { makeBase64, parseBase64 } from '../../kit/rules/data/base64.js';
import { ticksPerSecond } from '../../kit/rules/rules.js';
import { startTicker } from '../../kit/rules/ticker.js';
import type { Replica } from '../lobby/relay/replica.js';
import type { Heard } from '../protocol/to-client.js';

/** How much may wait, in seconds of play, before it is played at double speed, and before it is played all at once. */
const BACKLOG_SECONDS = { hurry: 0.4, skip: 2 };

type Update = Heard<'steps' | 'notes'>;

/** Steps come in batches, and unevenly. This plays them one a tick, so that a watcher sees smooth motion. */
export class Playout {
  /** Each is one step, or notes. */
  private readonly waiting: Update[] = [];
  private isPaced = true;
  private stopTicker: Cancel | null = null;

  constructor(
    private readonly replica: Replica,
    private readonly clock: Clock,
  ) {}

  setPaced(isPaced: boolean): void {
    this.isPaced = isPaced;
    if (!isPaced) this.flush();
  }

  add(update: Update): void {
    const game = this.replica.match?.game;
    const perSecond = game && this.isPaced ? ticksPerSecond(game) : 0;
    const steps = game && perSecond > 0 ? split(update, game.seats, perSecond * BACKLOG_SECONDS.skip) : null;
    if (!steps || this.waiting.length > perSecond * BACKLOG_SECONDS.skip) {
      this.flush();
      this.replica.update(update);
      return;
    }
    this.waiting.push(...steps);
    this.stopTicker ??= startTicker(this.clock, perSecond, () => this.tick(perSecond));
  }

  /** Plays all that waits. */
  flush(): void {
    this.stopTicker?.();
    this.stopTicker = null;
    for (const update of this.waiting.splice(0)) this.replica.update(update);
  }

  private tick(perSecond: number): void {
    const { waiting } = this;
    if (waiting.length === 0) this.flush();
    const count = waiting.length > perSecond * BACKLOG_SECONDS.hurry ? 2 : 1;
    for (const update of waiting.splice(0, count)) this.replica.update(update);
  }
}

/** Null if it has more steps than `most`. */
function split(update: Update, seats: number, most: number): Update[] | null {
  if (update.type !== 'steps') return [update];
  const log = parseBase64(update.log);
  if (log.length > most * seats) return null;
  return Array.from({ length: Math.ceil(log.length / seats) }, (_, step) => ({
    ...update,
    from: update.from + step,
    log: makeBase64(log.subarray(step * seats, (step + 1) * seats)),
  }));
}
