import { useLayoutEffect } from 'react';
import type { MatchView } from '../../rules/match.js';
import type { Sound } from '../../terminal/page-notes.js';
import { useActive, useSession } from '../session.js';

/**
 * Plays what each step sounds like, in a browser. A match that jumps, as a replay does when it seeks, makes no sound.
 * `soundsOf` should keep its identity from one render to the next.
 */
export function useSounds<Snapshot>(
  { store }: MatchView<unknown, Snapshot>,
  soundsOf: (now: Snapshot, before: Snapshot) => readonly Sound[],
): void {
  const { page } = useSession();
  const active = useActive();
  useLayoutEffect(() => {
    if (!page || !active) return;
    return store.subscribe((now, before) => {
      if (now.steps === before.steps + 1) page.play(soundsOf(now.snapshot, before.snapshot));
    });
  }, [page, active, store, soundsOf]);
}
