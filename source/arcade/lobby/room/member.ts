import { type Command, PASS } from '../../../kit/rules/rules.js';
import type { HearRoom, Joiner } from './messages.js';
import type { Round, Sitting } from './round.js';

/** Changes of keys that may wait for a tick each. Two can come between ticks, and a tap must not be lost. */
const MAX_WAITING = 2;

/** Someone in a room, as the room has them. */
export class Member {
  /** In the latest round, even once that is over. */
  sitting: Sitting | null = null;
  wantsSeat = true;
  awaySince: number | null = null;
  returnedAt = Number.NEGATIVE_INFINITY;
  private held: Command = PASS;
  private changes: Command[] = [];

  constructor(
    public who: Joiner,
    public hear: HearRoom,
    public activeAt: number,
  ) {}

  /** As others are told it. */
  get name(): string {
    return this.who.program ? `bot ${this.who.name}` : this.who.name;
  }

  get isAway(): boolean {
    return this.awaySince !== null;
  }

  get isReady(): boolean {
    return this.wantsSeat && !this.isAway;
  }

  sitAt(round: Round, now: number): void {
    this.releaseKeys();
    this.sitting = round.seat(this.who, () => this.nextKeys());
    if (!this.sitting) return;
    this.wantsSeat = false;
    this.activeAt = now;
  }

  hold(keys: Command): void {
    this.changes = [...this.changes, keys].slice(-MAX_WAITING);
  }

  private releaseKeys(): void {
    this.held = PASS;
    this.changes = [];
  }

  private nextKeys(): Command {
    this.held = this.changes.shift() ?? this.held;
    return this.isAway ? PASS : this.held;
  }
}
