import type { Clock } from '../../../../kit/rules/clock.js';
import { parseBase64 } from '../../../../kit/rules/data/base64.js';
import { finish, inSlices, type Work } from '../../../../kit/rules/work.js';
import { KEYPAD } from '../board.js';
import type { CatsSetup, DiceMode } from '../setup.js';
import { free, walking } from './clowder.generated.js';
import { Folding } from './folding.js';
import type { Judge } from './judge.js';
import { positionsOf, SQUARES, tallyOf } from './positions.js';
import type { Solution } from './solve.js';

export const MAX_CATS_SOLVED = 10;
const SLOTS_AT_ONCE = 4096;

/**
 * A solution as it is shipped: the offsets are little-endian 32-bit floats, in base 64. All their first bytes come first,
 * then all their second and so on, since like bytes side by side pack a seventh smaller.
 */
export interface Packed {
  readonly base: number;
  readonly offsets: string;
}

export function isSolved(mode: DiceMode, { cats, size }: CatsSetup): boolean {
  return size === KEYPAD.size && (mode === 'clowder' || cats <= MAX_CATS_SOLVED);
}

// Constant, like the data it comes from. Indexing ten cats for every game would hold up a whole server.
const UNPACKED = new WeakMap<Packed, Judge>();

/** The exact judge of a setup that `isSolved`. With a clock it is made in slices. */
export async function loadTable(mode: DiceMode, { cats, walk }: CatsSetup, clock?: Clock): Promise<Judge> {
  if (mode === 'clowder') return clowderTable(walk);
  const packed = (await (walk ? import('./classic-walking.generated.js') : import('./classic.generated.js'))).byCats[
    cats
  ];
  const work = unpack(mode, cats, packed);
  return clock ? inSlices(work, clock) : finish(work);
}

/** Clowder's table is small enough to be made on the spot, and serves any number of cats. */
export function clowderTable(walk: boolean): Judge {
  return finish(unpack('clowder', SQUARES, walk ? walking : free));
}

export function* tableOf(mode: DiceMode, count: number, { base, offsets }: Solution): Work<Judge> {
  const folding = yield* Folding.of(positionsOf(mode, count));
  return {
    base,
    offsets(cats, dogs) {
      const tally = tallyOf(cats);
      return dogs.map((dog) => offsets[folding.slot(tally, dog)] ?? Number.NaN);
    },
  };
}

export function pack({ base, offsets }: Solution): Packed {
  const bytes = Buffer.alloc(offsets.length * Float32Array.BYTES_PER_ELEMENT);
  const float = Buffer.alloc(Float32Array.BYTES_PER_ELEMENT);
  for (const [slot, offset] of Array.from(offsets).entries()) {
    float.writeFloatLE(offset);
    for (const [place, byte] of float.entries()) bytes[place * offsets.length + slot] = byte;
  }
  return { base, offsets: bytes.toString('base64') };
}

export function* unpack(mode: DiceMode, cats: number, packed: Packed | undefined): Work<Judge> {
  if (!packed) throw new RangeError(`there is no table for ${cats} cats`);
  const known = UNPACKED.get(packed);
  if (known) return known;
  const bytes = parseBase64(packed.offsets);
  const float = new DataView(new ArrayBuffer(Float32Array.BYTES_PER_ELEMENT));
  const offsets = new Float32Array(bytes.length / Float32Array.BYTES_PER_ELEMENT);
  for (let slot = 0; slot < offsets.length; slot++) {
    if (slot % SLOTS_AT_ONCE === 0) yield;
    for (let place = 0; place < float.byteLength; place++)
      float.setUint8(place, bytes[place * offsets.length + slot] ?? 0);
    offsets[slot] = float.getFloat32(0, true);
  }
  const table = yield* tableOf(mode, cats, { base: packed.base, offsets });
  UNPACKED.set(packed, table);
  return table;
}
