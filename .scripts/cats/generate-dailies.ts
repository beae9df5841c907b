// Deals the daily puzzles: `npx tsx .scripts/cats/generate-dailies.ts DAYS`. It keeps every day that it has dealt before.
import { writeFileSync } from 'node:fs';
import { Board, type Square } from '../../source/games/cats/engine/board.js';
import { DAILIES, DAILY_SIZES, type Daily } from '../../source/games/cats/engine/puzzle/course/daily.js';
import { dealtDailies } from '../../source/games/cats/engine/puzzle/dealing/dealt-dailies.js';
import { type Puzzle, yardOf } from '../../source/games/cats/engine/puzzle/puzzle.js';
import { Search } from '../../source/games/cats/engine/puzzle/search.js';
import { IDEAS, type Idea, obeyed } from '../../source/games/cats/engine/puzzle/things.js';
import { makeCode, parseCode } from '../../source/games/cats/engine/puzzle/written/code.js';
import { Random } from '../../source/kit/rules/random.js';
import { type Plot, planted } from './plant.js';

// Of any `days` in a row, at `most` so many. Sixty days can be covered by 7 runs of ten, or 16 of four, even where the
// list ends and starts again. So they have at most 14 meetings on one square, and 32 that can end with a pounce.
const SAME_MEETING = { most: 2, days: 10 };
const POUNCES = { most: 2, days: 4 };

const YARDS = 60;
const CODES_PER_LINE = 10;

const PAIRS = IDEAS.flatMap((idea, index) => IDEAS.slice(index + 1).map((other) => [idea, other]));
const twice = (idea: Idea): Idea[] => (idea === 'flaps' ? [idea] : [idea, idea]);

/** The things come round in turn, and the two smaller puzzles of a day have different ones. */
function demands(daily: Daily, day: number) {
  const ideaOf = (index: number) => IDEAS[index % IDEAS.length] ?? 'fences';
  if (daily === 'easy') return { par: 2, cases: 3, ideas: [ideaOf(day)] };
  if (daily === 'medium') return { par: 3, cases: 4, ideas: twice(ideaOf(day + 2)) };
  const pair = PAIRS[(3 * day) % PAIRS.length] ?? [];
  return { par: 3, cases: 6, ideas: pair.flatMap((idea) => (idea === 'contrary' ? [idea] : twice(idea))) };
}

interface Ending {
  readonly meeting: Square;
  readonly pounce: boolean;
}

/** Every way in which a puzzle can be won in so many turns. */
function endingsOf(puzzle: Puzzle, turns: number): Ending[] {
  const search = new Search(yardOf(puzzle), false);
  const from = (cats: readonly Square[], turn: number): Ending[] =>
    search.board.squares.flatMap((dog) => {
      const rolls = puzzle.rolls[turn] ?? [];
      if (turn < turns - 1) return from(search.after(cats, dog, rolls), turn + 1);
      if (!search.wins(cats, dog, rolls)) return [];
      return [{ meeting: search.after(cats, dog, rolls)[0] ?? 0, pounce: cats.includes(dog) }];
    });
  return from(puzzle.cats, 0);
}

/** What two puzzles share if they differ only in the cats' letters and the spare rolls. */
function essenceOf(puzzle: Puzzle, par: number): string {
  const { cats, rolls, things } = parseCode(makeCode(puzzle));
  const herd = cats.map((square, cat) => [
    square,
    ...rolls.slice(0, par).map((row) => obeyed(things, cat, row[cat] ?? 1)),
  ]);
  return JSON.stringify([{ ...things, contrary: [] }, herd.sort()]);
}

/** Some things cannot end in some ways. If the day's own give nothing, those of another day are tried. */
function dealDay(
  daily: Daily,
  day: number,
  ending: Pick<Plot, 'mayPounce' | 'meetings'>,
  isNew: (puzzle: Puzzle) => boolean,
) {
  const random = new Random(`${daily} ${day}`, 'dailies');
  for (let other = day; ; other += 2 + random.below(2)) {
    const plot = { ...DAILY_SIZES[daily], ...demands(daily, other), ...ending, solutions: 3 };
    for (const { puzzle } of planted(random, plot, YARDS)) if (isNew(puzzle)) return puzzle;
  }
}

/** One size's list: those dealt before, and then one more on each step. */
function* growing(daily: Daily): Generator<string[], never> {
  const { par } = demands(daily, 0);
  const puzzles = dealtDailies(daily).map(parseCode);
  const codes = puzzles.map(makeCode);
  const endings = puzzles.map((puzzle) => endingsOf(puzzle, par));
  const seen = new Set(puzzles.map((puzzle) => essenceOf(puzzle, par)));
  const isSpent = ({ most, days }: typeof POUNCES, counts: (ending: Ending) => boolean) =>
    endings.slice(1 - days).filter((each) => each.some(counts)).length >= most;
  for (;;) {
    yield codes;
    const mayPounce = !isSpent(POUNCES, ({ pounce }) => pounce);
    const meetings = new Board(DAILY_SIZES[daily].size).squares.filter(
      (square) =>
        square !== endings.at(-1)?.[0]?.meeting && !isSpent(SAME_MEETING, ({ meeting }) => meeting === square),
    );
    const puzzle = dealDay(daily, codes.length, { mayPounce, meetings }, (each) => !seen.has(essenceOf(each, par)));
    seen.add(essenceOf(puzzle, par));
    codes.push(makeCode(puzzle));
    endings.push(endingsOf(puzzle, par));
  }
}

function listOf(daily: Daily, codes: readonly string[]): string {
  const lines = codes.map((code, index) => (index % CODES_PER_LINE === 0 ? '\n' : ' ') + code.replace('cats-', ''));
  return `  ${daily}: \`${lines.join('')}\`,\n`;
}

// The file is written after each day, so that a run can be stopped and taken up again.
const lists = DAILIES.map((daily) => ({ daily, days: growing(daily) }));
for (let dealt = 0; dealt < Number(process.argv[2]); ) {
  const sizes = lists.map(({ daily, days }) => ({ daily, codes: days.next().value }));
  dealt = sizes[0]?.codes.length ?? 0;
  writeFileSync(
    new URL('../../source/games/cats/engine/puzzle/course/dailies.generated.ts', import.meta.url),
    `// Written by .scripts/cats/generate-dailies.ts.\nexport const dailies = {\n${sizes.map(({ daily, codes }) => listOf(daily, codes)).join('')}};\n`,
  );
}
