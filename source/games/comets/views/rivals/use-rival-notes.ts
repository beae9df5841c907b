import { useLayoutEffect, useMemo } from 'react';
import type { MatchView } from '../../../../kit/rules/match.js';
import { useRivals } from '../../../../kit/ui/rivals.js';
import { useSession } from '../../../../kit/ui/session.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';
import type { Note } from '../picture/notes.js';
import type { Scene } from '../picture/scene.js';
import { Gap } from './gap.js';
import { ghostNote, targetNote } from './notes.js';

/** Puts any ghost's ship in the scene, and returns the way to ask for the gap to it and the next score to beat. */
export function useRivalNotes(scene: Scene): () => readonly Note[] {
  const { ghost, targets } = useRivals();
  const { display } = useSession();
  const { match } = scene;
  // A ghost is always of the same game as the match that it follows.
  const run = ghost?.match as MatchView<unknown, CometsSnapshot> | undefined;
  const gap = useMemo(() => run && new Gap(match, run), [match, run]);
  useLayoutEffect(() => gap?.follow(), [gap]);
  // It catches up with a continued game while that is paused.
  useLayoutEffect(() => run?.store.subscribe(display.redraw), [run, display]);
  useLayoutEffect(() => {
    if (!run) return;
    return scene.add({
      under(frame) {
        const { snapshot, steps } = run.store.getState();
        const isAbreast = steps === match.store.getState().steps;
        // The letter tells it from a comet's tail. Without braille it is inside the hull.
        const style = { faint: true, hollow: 'g', mark: frame.coarse ? undefined : 'g' };
        if (snapshot.ship && isAbreast) frame.drawShip(snapshot.ship, style);
      },
    });
  }, [scene, match, run]);

  return useMemo(
    () => () => {
      if (!gap && targets.length === 0) return [];
      const { snapshot, seconds } = scene.moment;
      const now = snapshot.arcade?.score ?? seconds * 1000;
      // Once the game is over, its box says what the next place needs.
      const target = match.store.getState().outcome ? null : targetNote(targets, match.game.ranking, now);
      return [...(gap && ghost ? [ghostNote(gap.lead, ghost.name)] : []), ...(target ? [target] : [])];
    },
    [scene, match, gap, ghost, targets],
  );
}
