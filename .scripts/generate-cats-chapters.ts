// Deals each level of the chapters that has no puzzle yet: `npx tsx .scripts/generate-cats-chapters.ts`.
// It replaces none, because a level's stars and its score table go by its name.
import { writeFileSync } from 'node:fs';
import { codes } from '../source/games/cats/engine/puzzle/course/chapters.generated.js';
import { CHAPTER_LEVELS } from '../source/games/cats/engine/puzzle/course/chapters.js';
import { type Composed, compose } from '../source/games/cats/engine/puzzle/dealing/compose.js';
import { yardOf } from '../source/games/cats/engine/puzzle/puzzle.js';
import { makeCode } from '../source/games/cats/engine/puzzle/written/code.js';
import { Yard } from '../source/games/cats/engine/puzzle/yard.js';
import { Random } from '../source/kit/rules/random.js';
import { finish } from '../source/kit/rules/work.js';

/** Puzzles to choose from, by par: short ones are cheap to find. */
const CANDIDATES = [0, 150, 60, 12, 6];

/** Each move of the solution, and whether the things on the board made it what it is. */
function story({ puzzle, line }: Composed) {
  const yard = yardOf(puzzle);
  const bare = new Yard(yard.board);
  let { cats } = puzzle;
  return line.map((dog, turn) => {
    const moves = yard.moves(cats, dog, puzzle.rolls[turn] ?? []);
    const usual = bare.moves(cats, dog, puzzle.rolls[turn] ?? []);
    cats = moves.map(({ to }) => to);
    return moves.map((move, cat) => ({ ...move, dog, changed: move.to !== usual[cat]?.to }));
  });
}

/** What a player would remember of a solution. A level should share few of these with those before it. */
function traits(composed: Composed): string[] {
  const turns = story(composed);
  const last = turns.at(-1) ?? [];
  const { board } = yardOf(composed.puzzle);
  const place = (square = 1) => board.neighbours(square).length;
  const tricks = turns.flat().filter(({ changed }) => changed);
  return [
    `meet ${place(last[0]?.to)}`,
    `meet on ${last[0]?.to}`,
    `dog ${place(last[0]?.dog)}`,
    `open ${composed.line[0]}`,
    `end ${[...new Set(last.map(({ reason }) => reason))].sort()}`,
    `tricks ${[...new Set(tricks.map(({ reason }) => reason))].sort()}`,
  ];
}

/** The things should matter on every turn, and a 6, which asks no thought, should be rare. */
function interest(composed: Composed): number {
  const turns = story(composed);
  const busy = turns.filter((moves) => moves.some(({ changed }) => changed)).length;
  const variety = new Set(turns.flat().map(({ reason }) => reason)).size;
  const sixes = turns.flat().filter(({ reason }) => reason === 'joined').length;
  return (3 * busy) / turns.length + variety / 2 - Math.max(0, sixes - 1);
}

const written = { ...codes };
let seen: string[] = [];
for (const level of CHAPTER_LEVELS) {
  if (level.id.endsWith('-1')) seen = [];
  if (written[level.id]) continue;
  const random = new Random(level.id, 'chapters');
  const worth = (each: Composed) =>
    interest(each) - traits(each).flatMap((trait) => seen.filter((old) => old === trait)).length;
  const best = Array.from({ length: CANDIDATES[level.par] ?? 1 }, () => finish(compose(random, level))).reduce(
    (a, b) => (worth(b) > worth(a) ? b : a),
  );
  seen.push(...traits(best));
  written[level.id] = makeCode(best.puzzle);
  console.log(level.id, best.line.join(' '), traits(best).join('; '));
}

const rows = Object.entries(written).map(([id, code]) => `  '${id}': '${code}',\n`);
writeFileSync(
  new URL('../source/games/cats/engine/puzzle/course/chapters.generated.ts', import.meta.url),
  `// Written by .scripts/generate-cats-chapters.ts.\nexport const codes: Readonly<Record<string, string>> = {\n${rows.join('')}};\n`,
);
