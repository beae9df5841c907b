import type { MatchView } from '../../../kit/rules/match.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { counted } from '../../../kit/rules/text/wording.js';
import { KEYPAD } from '../engine/board.js';
import { expectedLength, lengthInWords } from '../engine/coach/length.js';
import { dailyOf, nameOfGame } from '../engine/puzzle/result.js';
import { ideasIn, THING_RULES } from '../engine/puzzle/things.js';
import { type CatsMode, type CatsSetup, describeHerd } from '../engine/setup.js';
import type { CatsSnapshot } from '../engine/snapshot.js';
import { isLongShot, WINNABLE_CATS } from '../starts.js';

export type CatsMatch = MatchView<CatsSetup, CatsSnapshot>;

export const MOVE_RULE = [
  'on flee, half of all rolls, a step straight away from the dog, unless a wall is in the way;',
  "on come, a third of them, a step to the dog's side, or towards it, even if it is beside the dog already;",
  "on jump, to the dog's square.",
  'A cat that the dog lands on hops to a square next to it. Diagonals count as next to.',
];

const RULES = [
  'Get every cat onto one square. Each turn you place the dog, and each cat moves by its roll:',
  ...MOVE_RULE,
];

const MODE_RULES: Readonly<Record<CatsMode, readonly string[]>> = {
  classic: [],
  clowder: ['Cats that meet stay together, and roll one die.'],
  puzzle: ['The rolls are known in advance, and a cat with a choice takes the square with the lowest number.'],
};

const ROUND = 'A round has nine deals. Each move costs the turns that the best one would have saved.';
const ELSEWHERE = 'For another game, type chapters, level and its name, next, daily, dailies, saved or continue.';

/** What this game has that the last may not have had. */
function ownRules({ setup, store }: CatsMatch): string[] {
  const { size, puzzle, round } = store.getState().snapshot;
  const rows =
    size > KEYPAD.size ? ['Rows count from the bottom. You may type row 2 column 3 in place of a number.'] : [];
  const things = puzzle ? ideasIn(puzzle.things).map((idea) => THING_RULES[idea]) : [];
  return [
    ...(round ? [ROUND] : []),
    ...things,
    ...(setup.walk ? ['Once placed, the dog stays or walks to a square next to it.'] : []),
    `Squares run from 1 at the bottom left to ${size * size} at the top right, ${size} to a row.`,
    ...rows,
  ];
}

export function rules(match: CatsMatch): string[] {
  const { mode } = match.store.getState().snapshot;
  const words =
    mode === 'puzzle'
      ? [
          'Type try and a square to hear where the cats would go, or several, as in try 5 9 1. That is free.',
          'Typing hint, undo or restart leaves the game unranked, with its stars.',
        ]
      : ['Typing hint leaves the game unranked.'];
  return [
    ...RULES,
    ...MODE_RULES[mode],
    ...ownRules(match),
    'Type a square, or board, help or quit. A higher number exits too.',
    ...words,
    ELSEWHERE,
  ];
}

/** Whoever has `heard` the rules of the mode is told only what is new. */
export function introduction(match: CatsMatch, heard: boolean): string[] {
  const { game, seed, setup } = match;
  const { mode, puzzle, round } = match.store.getState().snapshot;
  const { origin } = setup;
  const name = puzzle ? nameOfGame(seed, setup) : describeHerd(setup);
  const grade = dailyOf(seed, setup) ? '' : ` Difficulty: ${puzzle?.grade}.`;
  // The rule that a chapter opens with has just been told.
  const lesson = Object.values(THING_RULES).reduce((text, rule) => text.replace(`${rule} `, ''), puzzle?.lesson ?? '');
  return [
    `${game.title}. ${name}.${origin?.kind === 'written' ? '' : ` Seed ${printable(seed)}.`}`,
    ...(heard ? ownRules(match) : rules(match)),
    ...(mode === 'puzzle' || round ? [] : [`Expect ${lengthInWords(expectedLength(mode, setup))}.`]),
    ...(isLongShot(game, setup) ? [`Type easier for a game that can be won, with ${WINNABLE_CATS} cats.`] : []),
    ...(puzzle ? [`Par is ${counted(puzzle.par, 'turn')}.${grade}`] : []),
    ...(lesson ? [lesson] : []),
  ];
}
