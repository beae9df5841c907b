import type { Clock } from '../../kit/rules/clock.js';

/** The answer to a question, or a rejection if it takes too long. */
export function within<Answer>(ms: number, clock: Clock, ask: () => Answer | Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(ms, () => reject(new Error(`no answer in ${ms} ms`)));
    Promise.resolve().then(ask).then(resolve, reject).finally(cancel);
  });
}
