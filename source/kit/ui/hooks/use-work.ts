import { useEffect, useMemo, useState } from 'react';
import { advance, inSlices, type Work } from '../../rules/work.js';
import { useSession } from '../session.js';

/** The result of long work, which starts again whenever `key` changes. It is undefined until then, unless one slice is enough. */
export function useWork<Result>(start: () => Work<Result>, key?: unknown): Result | undefined {
  const { clock } = useSession();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` stands for all that `start` depends on
  const job = useMemo(() => {
    const work = start();
    return { work, first: advance(work, clock) };
  }, [key]);
  const [late, setLate] = useState<{ readonly job: typeof job; readonly result: Result }>();
  useEffect(() => {
    if (job.first.done) return;
    const stop = new AbortController();
    const fail = (error: unknown) =>
      setLate(() => {
        throw error;
      });
    clock.after(0, () => inSlices(job.work, clock, stop.signal).then((result) => setLate({ job, result }), fail));
    return () => stop.abort();
  }, [job, clock]);
  if (job.first.done) return job.first.value;
  return late?.job === job ? late.result : undefined;
}
