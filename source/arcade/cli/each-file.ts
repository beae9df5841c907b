import { EXIT } from '../../kit/rules/exit-code.js';
import { Refusal } from '../../kit/rules/refusal.js';
import { printable } from '../../kit/rules/text/printable.js';
import { counted } from '../../kit/rules/text/wording.js';
import type { Host } from './host.js';

interface Job {
  /** The files that the job takes from a folder, or null for a path that is not a folder's. */
  within(path: string): readonly string[] | null;
  /** What those are, as in "replays". */
  readonly kind: string;
  run(path: string, isOneOfMany: boolean): Promise<void> | void;
  /** Judges a folder as a whole, once each of its files has passed. */
  finish?(folder: string): void;
}

/** Does a job on each file, and on the files of each folder. It goes on past a refusal, and answers the exit code. */
export async function forEachFile(paths: readonly string[], { stderr }: Host, job: Job): Promise<number> {
  let [done, failed] = [0, 0];
  const fail = (thrown: unknown) => {
    if (!(thrown instanceof Refusal)) throw thrown;
    for (const line of thrown.message.split('\n')) stderr.write(`${printable(line)}\n`);
    failed++;
  };
  let isMany = paths.length > 1;
  for (const path of paths) {
    try {
      const within = job.within(path);
      if (within?.length === 0) throw new Refusal(`${path}: a folder with no ${job.kind} in it`);
      isMany ||= within !== null;
      const failedBefore = failed;
      for (const file of within ?? [path]) await (async () => job.run(file, isMany))().then(() => done++, fail);
      if (within && failed === failedBefore) job.finish?.(path);
    } catch (thrown) {
      fail(thrown);
    }
  }
  if (isMany) stderr.write(`${counted(done + failed, 'file')}: ${done} passed, ${failed} failed\n`);
  return failed > 0 ? EXIT.failure : 0;
}
