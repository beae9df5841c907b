import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import type { FrameBudget } from '../../../kit/terminal/display.js';

/** Half a tick of the quickest games, so that each of their ticks is as late as the last. */
const BEAT_MS = 1000 / 120;
/** Longer timers are too few to be worth gathering. */
const MAX_MS = 100;
/** Where frames are far apart, no short timer fires sooner than this much less than their gap. */
const HOLD_MS = { underGap: 26, most: 80 };

/** What one timer throws must not cost the others of its beat their turn: a game or the queue would stop for good. */
function runApart(action: () => void): void {
  try {
    action();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

/**
 * Fires short timers together, a few milliseconds late. Many games' ticks then run back to
 * back, and after them their frames, which costs far less than waking for each. On an overloaded server they are held longer, so that
 * each game plays several ticks in a row, which costs little more than one.
 */
export function batchingClock(clock: Clock, budget: FrameBudget): Clock {
  const beats = new Map<number, ((() => void) | null)[]>();

  /** As of the last beat, or the end of a quiet, since asking costs every tick a look at the time. */
  let hold = 0;
  const holdNow = () => Math.max(0, Math.min(HOLD_MS.most, budget.gap - HOLD_MS.underGap));

  function onBeat(ms: number, action: () => void): Cancel {
    const now = clock.now();
    if (beats.size === 0) hold = holdNow();
    const beat = Math.ceil((now + Math.max(ms, hold)) / BEAT_MS);
    const actions = beats.get(beat) ?? [];
    const index = actions.push(action) - 1;
    if (index === 0) {
      beats.set(beat, actions);
      clock.after(beat * BEAT_MS - now, () => {
        beats.delete(beat);
        hold = holdNow();
        for (const each of actions) if (each) runApart(each);
      });
    }
    return () => {
      actions[index] = null;
    };
  }

  return {
    now: () => clock.now(),
    date: () => clock.date(),
    get slackMs() {
      return hold;
    },
    after: (ms, action) => (ms < MAX_MS ? onBeat(ms, action) : clock.after(ms, action)),
  };
}
