// Writes how long each setup of Herding Cats lasts: `npx tsx .scripts/generate-cats-lengths.ts`.
// The keypad's figures come from the solver's tables, and the rest from seeded games played by the rule of thumb.
import { writeFileSync } from 'node:fs';
import { Board, KEYPAD, SIZES } from '../source/games/cats/engine/board.js';
import { ruleOfThumb } from '../source/games/cats/engine/coach/rule-of-thumb.js';
import { DiceEngine } from '../source/games/cats/engine/dice-engine.js';
import { CAT_COUNTS, type CatsSetup, type DiceMode } from '../source/games/cats/engine/setup.js';
import { NextTurn } from '../source/games/cats/engine/solver/next-turn.js';
import { loadTable, MAX_CATS_SOLVED } from '../source/games/cats/engine/solver/table.js';

type Point = [cats: number, turns: number];

const SIMULATED_CATS = { classic: [2, 3, 4], clowder: [2, 3, 5, 10, 30, 99] };
const SIMULATED_TURNS = 10_000;

const range = (least: number, most: number) => Array.from({ length: most - least + 1 }, (_, index) => least + index);
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

async function exactClassic(walk: boolean): Promise<Point[]> {
  const counts = range(CAT_COUNTS.classic.least, MAX_CATS_SOLVED);
  return Promise.all(counts.map(async (cats) => [cats, (await loadTable('classic', { cats, size: 3, walk })).base]));
}

/** A deal that covers so many squares is equally likely to cover any set of that size. */
async function exactClowder(walk: boolean): Promise<Point[]> {
  const { squares, last } = KEYPAD;
  const table = await loadTable('clowder', { cats: last, size: KEYPAD.size, walk });
  const sets = range(0, 2 ** last - 1).map((bits) => squares.filter((square) => (bits >> (square - 1)) & 1));
  const turnsByGroups = range(0, last).map((groups) => {
    const alike = sets.filter((set) => set.length === groups);
    return groups < 2
      ? 0
      : table.base + sum(alike.map((set) => Math.min(...table.offsets(set, squares)))) / alike.length;
  });
  let chances = range(0, last).map((groups): number => (groups === 1 ? 1 : 0));
  return range(CAT_COUNTS.clowder.least, CAT_COUNTS.clowder.most).map((cats) => {
    chances = chances.map((same, groups, all) => (same * groups + (all[groups - 1] ?? 0) * (last - groups + 1)) / last);
    const turns = sum(chances.map((chance, groups) => chance * (turnsByGroups[groups] ?? 0))) / sum(chances.slice(2));
    return [cats, Number(turns.toPrecision(8))];
  });
}

/** Turns per win. Each turn counts as its chance of winning, which is far less noisy than counting rare wins. */
function simulate(mode: DiceMode, setup: CatsSetup): number {
  const next = new NextTurn(new Board(setup.size), mode);
  // The squares rank the same under any rising curve of lengths.
  const judge = ruleOfThumb(next, setup.cats, (cats) => cats);
  let [turns, wins] = [0, 0];
  while (turns < SIMULATED_TURNS) {
    const engine = new DiceEngine(mode, `length-${turns}`, setup);
    for (; !engine.outcome; turns++) {
      const { cats, legal } = engine.snapshot();
      const offsets = judge.offsets(cats, legal);
      const dog = legal[offsets.indexOf(Math.min(...offsets))] ?? 1;
      wins += next.winChance(next.movers(cats), dog);
      engine.step([dog]);
    }
  }
  return turns / wins;
}

async function points(mode: DiceMode, size: number, walk: boolean): Promise<Point[]> {
  if (size === KEYPAD.size) return mode === 'classic' ? exactClassic(walk) : exactClowder(walk);
  let longest = 0;
  return SIMULATED_CATS[mode].map((cats) => {
    // The coach needs a curve that rises, and noise can hide the little that more cats add in Clowder.
    longest = Math.max(longest * 1.01, simulate(mode, { cats, size, walk }));
    return [cats, Number(longest.toPrecision(4))];
  });
}

const lines = [
  '// Written by .scripts/generate-cats-lengths.ts.',
  'type BySize = Readonly<Record<number, readonly (readonly [cats: number, turns: number])[]>>;',
  '',
  "export const lengths: Readonly<Record<'classic' | 'clowder', Readonly<Record<'free' | 'walking', BySize>>>> = {",
];
for (const mode of ['classic', 'clowder'] as const) {
  lines.push(`  ${mode}: {`);
  for (const walk of [false, true]) {
    lines.push(`    ${walk ? 'walking' : 'free'}: {`);
    for (const size of range(SIZES.least, SIZES.most)) {
      lines.push(`      ${size}: ${JSON.stringify(await points(mode, size, walk))},`);
    }
    lines.push('    },');
  }
  lines.push('  },');
}
const file = new URL('../source/games/cats/engine/coach/lengths.generated.ts', import.meta.url);
writeFileSync(file, [...lines, '};', ''].join('\n'));
