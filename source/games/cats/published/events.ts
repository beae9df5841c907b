import type { DuelSnapshot } from '../engine/duel/duel-engine.js';
import { homeAt, moverOf, rivalOf } from '../engine/duel/rules.js';
import { type CatMove, herded } from '../engine/move-rule.js';
import type { CatsSnapshot } from '../engine/snapshot.js';
import type { CatsEvent } from './api.js';

function catsMoved(moves: readonly (CatMove | null)[]): CatsEvent[] {
  return moves.flatMap((move, cat) =>
    move ? { type: 'cat-moved', cat, from: move.from, to: move.to, roll: move.roll, reason: move.reason } : [],
  );
}

/** What the last turn did. In Round, that turn may have finished the deal before the one on the board. */
export function catsEvents(snapshot: CatsSnapshot): CatsEvent[] {
  const { cats, dog, moves } = snapshot.round?.finished ?? snapshot;
  if (dog === null || moves.length === 0) return [];
  const events: CatsEvent[] = [{ type: 'dog-moved', square: dog }, ...catsMoved(moves)];
  return herded(cats) ? [...events, { type: 'herded', square: cats[0] ?? dog }] : events;
}

export function duelEvents(snapshot: DuelSnapshot): CatsEvent[] {
  const { dogs, moves, ending } = snapshot;
  if (ending?.resigned.length) return ending.resigned.map((seat) => ({ type: 'resigned', seat }));
  if (moves.length === 0) return [];
  const mover = rivalOf(moverOf(snapshot));
  const arrivals = moves.flatMap((move, cat): CatsEvent[] => {
    const seat = move && homeAt(move.to);
    return seat === null ? [] : [{ type: 'cat-home', cat, seat }];
  });
  return [{ type: 'dog-moved', square: dogs[mover], seat: mover }, ...catsMoved(moves), ...arrivals];
}
