// Solves Herding Cats on the keypad and writes the tables: `npx tsx .scripts/generate-cats-tables.ts`.
// Run generate-cats-lengths.ts after it.
import { writeFileSync } from 'node:fs';
import { CAT_COUNTS, type DiceMode } from '../source/games/cats/engine/setup.js';
import { solve } from '../source/games/cats/engine/solver/solve.js';
import { MAX_CATS_SOLVED, pack } from '../source/games/cats/engine/solver/table.js';

function write(name: string, lines: readonly string[]): void {
  const head = ['// Written by .scripts/generate-cats-tables.ts.', "import type { Packed } from './table.js';", ''];
  const file = new URL(`../source/games/cats/engine/solver/${name}.generated.ts`, import.meta.url);
  writeFileSync(file, [...head, ...lines, ''].join('\n'));
}

function packed(mode: DiceMode, cats: number, walk: boolean): string {
  const solution = solve(mode, cats, walk);
  console.error(`${mode}, ${cats} cats${walk ? ', walking' : ''}: ${solution.offsets.length} figures`);
  return JSON.stringify(pack(solution));
}

write('clowder', [
  `export const free: Packed = ${packed('clowder', CAT_COUNTS.clowder.usual, false)};`,
  `export const walking: Packed = ${packed('clowder', CAT_COUNTS.clowder.usual, true)};`,
]);

for (const walk of [false, true]) {
  const entries: string[] = [];
  for (let cats = CAT_COUNTS.classic.least; cats <= MAX_CATS_SOLVED; cats++) {
    entries.push(`  ${cats}: ${packed('classic', cats, walk)},`);
  }
  write(walk ? 'classic-walking' : 'classic', [
    'export const byCats: Readonly<Record<number, Packed>> = {',
    ...entries,
    '};',
  ]);
}
