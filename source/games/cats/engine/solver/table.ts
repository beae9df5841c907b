import { KEYPAD } from '../board.js';
import type { CatsSetup, DiceMode } from '../setup.js';
import { Folding } from './folding.js';
import type { Judge } from './judge.js';
import { positionsOf, tallyOf } from './positions.js';
import type { Solution } from './solve.js';

export const MOST_CATS_SOLVED = 10;

/** A solution as it is shipped: the offsets are little-endian 32-bit floats, in base 64. */
export interface Packed {
  readonly base: number;
  readonly offsets: string;
}

export function isSolved(mode: DiceMode, { cats, size }: CatsSetup): boolean {
  return size === KEYPAD.size && (mode === 'clowder' || cats <= MOST_CATS_SOLVED);
}

// Constant, like the data it comes from. Indexing ten cats for every game would hold up a whole server.
const UNPACKED = new WeakMap<Packed, Judge>();

/** The exact judge of a setup that `isSolved`. */
export async function loadTable(mode: DiceMode, { cats, walk }: CatsSetup): Promise<Judge> {
  return unpackedTable(mode, cats, await importPacked(mode, cats, walk));
}

export function unpackedTable(mode: DiceMode, cats: number, packed: Packed | undefined): Judge {
  if (!packed) throw new RangeError(`there is no table for ${cats} cats`);
  const table = UNPACKED.get(packed) ?? tableOf(mode, cats, unpack(packed));
  UNPACKED.set(packed, table);
  return table;
}

export function tableOf(mode: DiceMode, count: number, { base, offsets }: Solution): Judge {
  const folding = new Folding(positionsOf(mode, count));
  return {
    base,
    offsets(cats, dogs) {
      const tally = tallyOf(cats);
      return dogs.map((dog) => offsets[folding.slot(tally, dog)] ?? Number.NaN);
    },
  };
}

async function importPacked(mode: DiceMode, cats: number, walk: boolean): Promise<Packed | undefined> {
  if (mode === 'clowder') return (await import('./clowder.generated.js'))[walk ? 'walking' : 'free'];
  return (await (walk ? import('./classic-walking.generated.js') : import('./classic.generated.js'))).byCats[cats];
}

export function pack({ base, offsets }: Solution): Packed {
  const bytes = Buffer.alloc(offsets.length * Float32Array.BYTES_PER_ELEMENT);
  Array.from(offsets).reduce((at, offset) => bytes.writeFloatLE(offset, at), 0);
  return { base, offsets: bytes.toString('base64') };
}

function unpack(packed: Packed): Solution {
  const bytes = Buffer.from(packed.offsets, 'base64');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const offsets = new Float32Array(bytes.length / Float32Array.BYTES_PER_ELEMENT);
  for (let slot = 0; slot < offsets.length; slot++)
    offsets[slot] = view.getFloat32(slot * offsets.BYTES_PER_ELEMENT, true);
  return { base: packed.base, offsets };
}
