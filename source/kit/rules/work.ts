import type { Cancel, Clock } from './clock.js';

/** A long computation, which yields wherever it may be paused. */
export type Work<Result> = Generator<void, Result, void>;

/** How long anything may keep the thread before keys and, on a server, other players get their turn. */
export const SLICE_MS = 4;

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

interface WorkListener<Result> {
  done(result: Result): void;
  failed(error: unknown): void;
  /** After each slice but the last. */
  paused?(): void;
}

/** Does it one slice at a time. The first slice is done before this returns, so short work is heard of at once. */
export function startWork<Result>(work: Work<Result>, clock: Clock, listener: WorkListener<Result>): Cancel {
  let cancel: Cancel | undefined;
  function slice(): void {
    let step: IteratorResult<void, Result>;
    try {
      step = advance(work, clock);
    } catch (error) {
      listener.failed(error);
      return;
    }
    if (step.done) listener.done(step.value);
    else {
      cancel = clock.after(0, slice);
      listener.paused?.();
    }
  }
  slice();
  return () => cancel?.();
}

/** The same as a promise. Once `stop` is aborted the work is dropped, and the promise never settles. */
export function inSlices<Result>(work: Work<Result>, clock: Clock, stop?: AbortSignal): Promise<Result> {
  return new Promise((done, failed) => {
    if (stop?.aborted) return;
    const cancel = startWork(work, clock, { done, failed });
    stop?.addEventListener('abort', cancel, { once: true });
  });
}
