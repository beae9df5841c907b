import type { MatchView } from '../../core/match.js';
import { printable } from '../../core/printable.js';
import { counted } from '../../core/wording.js';
import type { LineIo } from '../../ui/cabinet.js';
import { Board, KEYPAD, type Square } from './engine/board.js';
import type { Coach } from './engine/coach/advice.js';
import { hintInWords, reviewInWords } from './engine/coach/coach-words.js';
import { expectedLength, lengthInWords } from './engine/coach/length.js';
import { loadCoach } from './engine/coach/load-coach.js';
import { RESTART, UNDO } from './engine/puzzle/puzzle-engine.js';
import { shareText } from './engine/puzzle/result.js';
import { type CatsMode, type CatsSetup, describeSetup } from './engine/setup.js';
import type { CatsSnapshot } from './engine/snapshot.js';
import { parseTypedNumber } from './engine/typed-number.js';
import { EXITING, either, tally, WON } from './engine/wording.js';

type CatsMatch = MatchView<CatsSetup, CatsSnapshot>;

const RULES = [
  'Get every cat onto one square. Each turn you place the dog, and each cat moves by its roll:',
  'on 1 to 3 a step straight away from the dog, unless a wall is in the way;',
  "on 4 or 5 a step to the dog's side, or towards it, even if it is beside the dog already;",
  "on 6 to the dog's square.",
  'A cat that the dog lands on jumps to a square next to it.',
];

const MODE_RULES: Readonly<Record<CatsMode, readonly string[]>> = {
  classic: [],
  clowder: ['Cats that meet stay together, and roll one die.'],
  puzzle: ['The rolls are known in advance, and a cat with a choice takes the square with the lowest number.'],
};

/** Plays a match a line at a time, in sentences that read aloud well, for pipes and screen readers. */
export async function playPlain(match: CatsMatch, io: LineIo): Promise<void> {
  const now = () => match.store.getState().snapshot;
  const won = () => match.store.getState().outcome !== null;
  const say = (lines: readonly string[]) => io.write(`${lines.join('\n')}\n`);
  let loading: Promise<Coach> | undefined;
  const coach = () => (loading ??= loadCoach(now().mode, match.setup));

  say([...introduction(match), '', ...position(now())]);
  if (!won()) {
    io.write(prompt(now()));
    for await (const line of io.lines) {
      const reply = await answer(match, io, line, coach);
      if (reply === 'exit') break;
      // Piped input is not echoed, so the prompt's line has yet to be ended.
      say(['', ...reply]);
      if (won()) break;
      io.write(prompt(now()));
    }
  }
  say(won() ? [...result(match, await coach()), WON] : ['', EXITING]);
}

async function answer(
  match: CatsMatch,
  { send, noteAid }: LineIo,
  line: string,
  coach: () => Promise<Coach>,
): Promise<readonly string[] | 'exit'> {
  const now = () => match.store.getState().snapshot;
  const word = line.trim().toLowerCase();
  if (word === 'help' || word === '?') return rules(match);
  if (word === 'board') return position(now());
  if (word === 'hint') {
    noteAid('coach');
    return [hintInWords(now().mode, (await coach()).advise(now()))];
  }
  if (word === 'undo' || word === 'restart') {
    if (!now().puzzle) return [`Only a puzzle has ${word}.`];
    if (now().turn === 0) return ['You are already at the start.'];
    send(word === 'undo' ? UNDO : RESTART);
    return [`Back to turn ${now().turn + 1}.`, ...position(now())];
  }
  const typed = parseTypedNumber(line, now());
  if (typed.kind === 'exit') return 'exit';
  if (typed.kind === 'refused') return [`${typed.why} Type help for the rules.`];
  send(typed.square);
  return [`Dog to ${typed.square}. Cats: ${tally(now().moves)}.`, ...position(now())];
}

function introduction(match: CatsMatch): string[] {
  const { mode, puzzle } = match.store.getState().snapshot;
  const length = mode === 'puzzle' ? [] : [`Expect ${lengthInWords(expectedLength(mode, match.setup))}.`];
  return [
    `${match.game.title}. ${describeSetup(match.setup)}. Seed ${printable(match.seed)}.`,
    ...rules(match),
    ...length,
    ...(puzzle ? [`Par is ${counted(puzzle.par, 'turn')}. Difficulty: ${puzzle.grade}.`] : []),
    ...(puzzle?.lesson ? [puzzle.lesson] : []),
  ];
}

function rules({ setup, store }: CatsMatch): string[] {
  const { mode, size } = store.getState().snapshot;
  const words = `hint, ${mode === 'puzzle' ? 'undo, restart, ' : ''}board or help`;
  return [
    ...RULES,
    ...MODE_RULES[mode],
    ...(setup.walk ? ['Once placed, the dog stays or walks to a square next to it.'] : []),
    `Squares run from 1 at the bottom left to ${size * size} at the top right, ${size} to a row.`,
    `Type a square, a higher number to exit, or ${words}.`,
  ];
}

/** The board from its top row down. Above the keypad's size, reading out the empty squares would take too long. */
function position(snapshot: CatsSnapshot): string[] {
  const board = new Board(snapshot.size);
  const rows = Array.from({ length: board.size }, (_, row) => {
    const squares = board.squares
      .filter((square) => board.row(square) === row)
      .map((square) => ({ square, holds: holders(snapshot, square) }));
    if (board.size === KEYPAD.size) {
      return [
        squares
          .map(({ square, holds }) => `${square}: ${holds || 'empty'}.`.padEnd(20))
          .join(' ')
          .trimEnd(),
      ];
    }
    const taken = squares.filter(({ holds }) => holds).map(({ square, holds }) => `${square}: ${holds}.`);
    return taken.length > 0 ? [`Row from ${row * board.size + 1}. ${taken.join(' ')}`] : [];
  });
  return [...rows.reverse().flat(), ...comingRolls(snapshot)];
}

function holders({ cats, dog }: CatsSnapshot, square: Square): string {
  const count = cats.filter((cat) => cat === square).length;
  return [...(dog === square ? ['dog'] : []), ...(count > 0 ? [counted(count, 'cat')] : [])].join(' and ');
}

function comingRolls({ cats, puzzle, legal }: CatsSnapshot): string[] {
  if (!puzzle || legal.length === 0) return [];
  return cats.map((square, cat) => `The cat on ${square} will roll ${puzzle.rolls.map((row) => row[cat]).join(', ')}.`);
}

function prompt({ size, turn, legal }: CatsSnapshot): string {
  if (legal.length === 0) return 'No rolls are left. Undo or restart? ';
  return `Turn ${turn + 1}. Dog to which square, ${legal.length === size * size ? `1 to ${legal.length}` : either(legal)}? `;
}

function result({ seed, setup, store }: CatsMatch, coach: Coach): string[] {
  const { snapshot, aids } = store.getState();
  const { mode, turn, puzzle } = snapshot;
  return [
    `Herded in ${counted(turn, 'turn')}.`,
    ...reviewInWords(mode, coach.review(snapshot)),
    ...(puzzle ? [shareText({ seed, setup, par: puzzle.par, turns: turn, aids })] : []),
  ];
}
