import type { Cancel, Clock } from '../../core/clock.js';
import type { FrameBudget } from '../../terminal/display.js';

const BEAT_MS = 4;
/** Longer timers are too few to be worth gathering. */
const LONGEST_MS = 100;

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
 * While frames are rationed, fires short timers together, a few milliseconds late. Many games' ticks then run back to
 * back, and after them their frames, which costs far less than waking for each.
 */
export function batchingClock(clock: Clock, budget: FrameBudget): Clock {
  const beats = new Map<number, ((() => void) | null)[]>();

  function onBeat(ms: number, action: () => void): Cancel {
    const now = clock.now();
    const beat = Math.ceil((now + ms) / BEAT_MS);
    const actions = beats.get(beat) ?? [];
    const index = actions.push(action) - 1;
    if (index === 0) {
      beats.set(beat, actions);
      clock.after(beat * BEAT_MS - now, () => {
        beats.delete(beat);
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
    after: (ms, action) => (ms < LONGEST_MS && budget.gap > 0 ? onBeat(ms, action) : clock.after(ms, action)),
  };
}
