import { cut } from '../../../../kit/ui/fitted.js';
import type { Bests } from '../../engine/puzzle/course/progress.js';
import { describeSetup } from '../../engine/setup.js';
import type { PuzzlePack } from '../../puzzle-pack.js';
import { writtenStart } from '../../starts.js';
import type { Row } from './puzzle-list.js';

/** These match the built-in chapters' rows, so that the list still fits the smallest terminal. */
const TILES_IN_A_ROW = 8;
const LABEL_COLUMNS = 9;

/** The server's own puzzles, if it has any, as rows of the list of levels. */
export function packRows(pack: PuzzlePack | undefined, bests: Bests): Row[] {
  if (!pack) return [];
  const tiles = pack.puzzles.map(({ setup }, at) => ({
    name: String(at + 1),
    score: bests.get(describeSetup(setup)),
    start: () => writtenStart(setup),
  }));
  return Array.from({ length: Math.ceil(tiles.length / TILES_IN_A_ROW) }, (_, row) => ({
    label: cut(pack.name, LABEL_COLUMNS),
    about: `This server's own puzzles: ${pack.name}.`,
    tiles: tiles.slice(row * TILES_IN_A_ROW, (row + 1) * TILES_IN_A_ROW),
  }));
}

/** The row and the tile of the first puzzle that is not solved. */
export function firstOpen(rows: readonly Row[]): [number, number] | undefined {
  const at = rows.flatMap(({ tiles }) => tiles).findIndex(({ score }) => score === undefined);
  return at < 0 ? undefined : [Math.floor(at / TILES_IN_A_ROW), at % TILES_IN_A_ROW];
}
