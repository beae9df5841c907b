import { herded, signOf } from '../../engine/move-rule.js';
import { obeyed } from '../../engine/puzzle/things.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';
import { letterOf } from '../../engine/wording.js';
import { MOODS } from './animals.js';
import type { Cast } from './herd.js';

/** A puzzle's cat wears what it is about to do, which is not its roll if it is contrary or in a box. */
function deedOf({ cats, moves, puzzle }: CatsSnapshot, cat: number): string | undefined {
  if (!puzzle) return moves[cat] && (moves[cat].roll ? signOf(moves[cat].roll) : 'hop!');
  const roll = herded(cats) ? undefined : puzzle.rolls[0]?.[cat];
  return roll && (puzzle.things.boxes.includes(cats[cat] ?? 0) ? 'sits' : obeyed(puzzle.things, cat, roll));
}

/** The animals of a game for one. */
export function castOf(snapshot: CatsSnapshot, happy = false): Cast {
  const { cats, dog, moves, puzzle } = snapshot;
  return {
    dogs: dog === null ? [] : [{ square: dog, mood: happy ? 'happy' : 'watchful' }],
    cats: cats.map((square, cat) => ({
      cat,
      square,
      contrary: puzzle?.things.contrary.includes(cat),
      mood: happy ? 'happy' : moves[cat] ? MOODS[moves[cat].reason] : 'watchful',
      letter: puzzle ? letterOf(cat) : undefined,
      deed: happy ? undefined : deedOf(snapshot, cat),
    })),
  };
}
