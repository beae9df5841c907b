import type { Cancel } from '../../../../kit/rules/clock.js';
import { cancelAll } from '../../../../kit/rules/clock.js';
import type { MatchState, MatchView } from '../../../../kit/rules/match.js';
import { ticksPerSecond } from '../../../../kit/rules/rules.js';
import { counted, grouped } from '../../../../kit/rules/text/wording.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';

type Run = MatchView<unknown, CometsSnapshot>;

/** A comet and all its fragments. Counting only those in sight would put a player behind for each hit. */
const COMETS_IN = { Small: 1, Medium: 4, Large: 9 };

const cometsToGo = ({ comets }: CometsSnapshot) => comets.reduce((sum, { size }) => sum + COMETS_IN[size], 0);

export interface Lead {
  /** Above 0 while the player is ahead. */
  readonly sign: number;
  /** As in "1,240", or "3 comets, 1.2 s". */
  readonly amount: string;
  /** The same with its sign, as in "+1,240", or "-3 -1.2s". */
  readonly brief: string;
}

/** How a player stands against a ghost: in points, or in Classic in comets and in time, as a split is taken. */
export class Gap {
  /** For each run, the step at which it had come down to so many comets. */
  private readonly splits = { own: new Map<number, number>(), ghost: new Map<number, number>() };

  constructor(
    private readonly own: Run,
    private readonly ghost: Run,
  ) {}

  /** Returns the way to stop. */
  follow(): Cancel {
    if (this.own.store.getState().snapshot.arcade) return () => {};
    const noting = (splits: Map<number, number>) => (now: MatchState<CometsSnapshot>, before: typeof now) => {
      if (now.steps !== before.steps + 1 || now.snapshot.events.length === 0) return;
      for (let left = cometsToGo(before.snapshot) - 1; left >= cometsToGo(now.snapshot); left--)
        splits.set(left, now.steps);
    };
    const stops = (['own', 'ghost'] as const).map((run) => this[run].store.subscribe(noting(this.splits[run])));
    return cancelAll(stops);
  }

  get lead(): Lead {
    const [own, ghost] = [this.own.store.getState(), this.ghost.store.getState()];
    if (own.snapshot.arcade && ghost.snapshot.arcade) {
      const points = own.snapshot.arcade.score - ghost.snapshot.arcade.score;
      const amount = grouped(Math.abs(points));
      return { sign: points, amount, brief: `${points < 0 ? '-' : '+'}${amount}` };
    }
    const [ownLeft, ghostLeft] = [cometsToGo(own.snapshot), cometsToGo(ghost.snapshot)];
    const comets = ghostLeft - ownLeft;
    const ticks = this.ticksAhead(ownLeft, ghostLeft, own.steps);
    const sign = comets || ticks;
    const seconds = (Math.abs(ticks) / ticksPerSecond(this.own.game)).toFixed(1);
    const mark = sign < 0 ? '-' : '+';
    return {
      sign,
      amount: [comets && counted(Math.abs(comets), 'comet'), ticks && `${seconds} s`].filter(Boolean).join(', '),
      brief: `${mark}${Math.abs(comets)} ${mark}${seconds}s`,
    };
  }

  /** How long ago the leader passed the point where the other is now. It is 0 for a point from before the race was seen. */
  private ticksAhead(ownLeft: number, ghostLeft: number, now: number): number {
    const { own, ghost } = this.splits;
    if (ownLeft < ghostLeft) return now - (own.get(ghostLeft - 1) ?? now);
    if (ownLeft > ghostLeft) return (ghost.get(ownLeft - 1) ?? now) - now;
    const [ownAt, ghostAt] = [own.get(ownLeft), ghost.get(ownLeft)];
    return ownAt === undefined || ghostAt === undefined ? 0 : ghostAt - ownAt;
  }
}
