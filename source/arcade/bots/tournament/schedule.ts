import pLimit from 'p-limit';
import type { Fixture } from './draw.js';

/**
 * Plays games side by side. A game waits until its entrants have finished every game that was added before it, so each
 * bot meets the same games in the same order however many run at once. Even a bot with a memory then plays alike.
 */
export class Schedule {
  private readonly limit;
  /** Each entrant's latest game. */
  private readonly latest = new Map<number, Promise<void>>();

  constructor(jobs: number) {
    this.limit = pLimit(jobs);
  }

  add({ table }: Fixture, play: () => Promise<void>): Promise<void> {
    const played = Promise.all(table.map((entrant) => this.latest.get(entrant))).then(() => this.limit(play));
    for (const entrant of table) this.latest.set(entrant, played);
    return played;
  }
}
