import { counted } from '../../../kit/rules/text/wording.js';
import type { Square } from '../engine/board.js';
import type { DuelSnapshot } from '../engine/duel/duel-engine.js';
import {
  BOARD,
  homeAt,
  MAX_TURNS,
  moverOf,
  movesAfter,
  rivalOf,
  SIDES,
  type Side,
  scoresOf,
} from '../engine/duel/rules.js';
import { MARKS, RULES } from '../engine/duel/wording.js';
import { either } from '../engine/wording.js';
import { MOVE_RULE } from './rules.js';
import { placesOn, rollsOf, whoIsWhere, whoWentWhere, whoWouldGoWhere } from './telling.js';

const place = placesOn(BOARD.size);
const home = (side: Side) => `dog ${MARKS[side]}'s home`;

function landing(square: Square): string {
  const side = homeAt(square);
  return side === null ? place(square) : `${square}, in ${home(side)}`;
}

export const HELP = [
  ...RULES,
  'A cat goes:',
  ...MOVE_RULE,
  `Squares run from 1 at the bottom left to ${BOARD.last} at the top right, ${BOARD.size} to a row.`,
  `Column 1 is ${home(0)}, and column ${BOARD.size} is ${home(1)}.`,
  'Type a square, as a number or as row 2 column 3, or board, help, resign or quit. A higher number exits too.',
  'Type try and a square to hear where the cats would go. That is free.',
];

function score(snapshot: DuelSnapshot): string {
  const [first, second] = scoresOf(snapshot);
  return `Dog ${MARKS[0]} has ${counted(first, 'cat')} home, and dog ${MARKS[1]} has ${second}.`;
}

export function comingRolls({ cats, rolls }: DuelSnapshot): string[] {
  return cats.flatMap((square, cat) => (homeAt(square) === null ? rollsOf(cat, square, rolls) : []));
}

/** Where everyone is. The cats' rolls are told apart from this, before each prompt. */
export function position(snapshot: DuelSnapshot): string[] {
  const { cats, dogs } = snapshot;
  return [
    ...SIDES.map((side) => `Dog ${MARKS[side]} is on ${place(dogs[side])}.`),
    ...whoIsWhere(landing, { cats, dog: null }),
    score(snapshot),
  ];
}

/** What the dog and the cats did in the turn just played. */
export function lastTurn(snapshot: DuelSnapshot): string[] {
  const side = rivalOf(moverOf(snapshot));
  const deeds = whoWentWhere(landing, snapshot.moves);
  const scored = snapshot.moves.some((move) => move && homeAt(move.to) !== null);
  return [`Dog ${MARKS[side]} to ${place(snapshot.dogs[side])}.`, ...deeds, ...(scored ? [score(snapshot)] : [])];
}

export function foretold(snapshot: DuelSnapshot, dog: Square): string[] {
  return whoWouldGoWhere(landing, movesAfter(snapshot, dog, snapshot.rolls[0] ?? []));
}

export function prompt(snapshot: DuelSnapshot): string {
  const { turn, legal, dogs } = snapshot;
  const side = moverOf(snapshot);
  return `Turn ${turn + 1} of ${MAX_TURNS}. Dog ${MARKS[side]}, on ${dogs[side]}, to which square, ${either(legal)}? `;
}
