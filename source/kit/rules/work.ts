import type { Clock } from './clock.js';

/** A long computation, which yields wherever it may be paused. */
export type Work<Result> = Generator<void, Result, void>;

const SLICE_MS = 4;

/** Does all of it now. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Does one slice of it, which for most work is all. */
export function advance<Result>(work: Work<Result>, clock: Clock): IteratorResult<void, Result> {
  const until = clock.now() + SLICE_MS;
  let step = work.next();
  while (!step.done && clock.now() < until) step = work.next();
  return step;
}

/**
 * Does it a slice at once, so that it holds up no key and, on a server, no other player. The first slice is done before
 * this returns. Once `stop` is aborted the work is dropped, and the promise never settles.
 */
export function inSlices<Result>(work: Work<Result>, clock: Clock, stop?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const slice = () => {
      if (stop?.aborted) return;
      try {
        const step = advance(work, clock);
        if (step.done) resolve(step.value);
        else clock.after(0, slice);
      } catch (error) {
        reject(error);
      }
    };
    slice();
  });
}
