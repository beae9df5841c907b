import { isPlainObject } from '../../../kit/rules/plain-object.js';
import { Random } from '../../../kit/rules/random.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { length } from './field.js';
import { type CometSpec, makeLayout } from './layout/comet-spec.js';
import { MAX_COMET_SPEED, MAX_COMETS } from './layout/limits.js';
import { type Level, parseLevel } from './levels/level.js';
import { CLASSIC_PHYSICS, COMET_SIZES } from './objects/physics.js';

export interface ClassicSetup {
  /** Where the layout came from, for the screen to say. */
  readonly source: string;
  readonly comets: readonly CometSpec[];
  readonly level?: Level;
}

export const BUILT_IN_SOURCE = 'built-in layout';

const MAX_SOURCE_LENGTH = 200;

export function parseClassicSetup(data: unknown): ClassicSetup {
  const { source, comets, level } = membersOf(data);
  if (typeof source !== 'string') throw new Refusal('the setup does not name its layout');
  if (!Array.isArray(comets) || comets.length === 0) throw new Refusal('the setup has no comets');
  if (comets.length > MAX_COMETS) throw new Refusal(`the setup has more than ${MAX_COMETS} comets`);
  const setup = { source: printable(source, MAX_SOURCE_LENGTH), comets: comets.map(parseComet) };
  return level === undefined ? setup : { ...setup, level: parseLevel(level) };
}

/** Names a layout by what is in it, so that times compare across copies of a file and never across edits. */
export function layoutName({ comets }: ClassicSetup): string {
  // Seeding a stream mixes in every character, so its first number serves as a 32-bit hash.
  const hash = new Random(makeLayout(comets), 'layout').below(0x1_0000_0000);
  return `${comets.length} ${comets.length === 1 ? 'comet' : 'comets'}, layout ${hash.toString(16).padStart(8, '0')}`;
}

function parseComet(data: unknown, index: number): CometSpec {
  const refuse = (cause: string) => new Refusal(`comet ${index + 1} of the setup ${cause}`);
  const { size: named, x, y, vx, vy } = membersOf(data);
  const size = COMET_SIZES.find((known) => known === named);
  if (!size) throw refuse('has no known size');
  if (typeof x !== 'number' || typeof y !== 'number' || typeof vx !== 'number' || typeof vy !== 'number') {
    throw refuse('needs the numbers x, y, vx and vy');
  }
  const { width, height } = CLASSIC_PHYSICS.field;
  if (!(x >= 0 && x < width && y >= 0 && y < height)) throw refuse('is off the field');
  if (!(length(vx, vy) <= MAX_COMET_SPEED)) throw refuse(`is faster than ${MAX_COMET_SPEED} a frame`);
  return { size, x, y, vx, vy };
}

function membersOf(data: unknown): Record<string, unknown> {
  return isPlainObject(data) ? data : {};
}
