import * as v from 'valibot';
import { parseData, printableSchema } from '../../../kit/rules/data/schema.js';
import { Random } from '../../../kit/rules/random.js';
import { length } from './field.js';
import { type CometSpec, makeLayout } from './layout/comet-spec.js';
import { MAX_COMET_SPEED, MAX_COMETS } from './layout/limits.js';
import { type Level, levelSchema } from './levels/level.js';
import { CLASSIC_PHYSICS, COMET_SIZES } from './objects/physics.js';

export interface ClassicSetup {
  /** Where the layout came from, for the screen to say. */
  readonly source: string;
  readonly comets: readonly CometSpec[];
  readonly level?: Level;
}

export const BUILT_IN_SOURCE = 'built-in layout';

const MAX_SOURCE_LENGTH = 200;

const { width, height } = CLASSIC_PHYSICS.field;
const within = (size: number) =>
  v.pipe(
    v.number(),
    v.check((place) => place >= 0 && place < size, 'is off the field'),
  );

const cometSchema = v.pipe(
  v.object({ size: v.picklist(COMET_SIZES), x: within(width), y: within(height), vx: v.number(), vy: v.number() }),
  v.check(({ vx, vy }) => length(vx, vy) <= MAX_COMET_SPEED, `is faster than ${MAX_COMET_SPEED} a frame`),
);

const setupSchema = v.object({
  source: printableSchema(MAX_SOURCE_LENGTH),
  comets: v.pipe(
    v.array(cometSchema),
    v.check(({ length }) => length > 0 && length <= MAX_COMETS, `must list from 1 to ${MAX_COMETS} comets`),
  ),
  level: v.optional(levelSchema),
});

export function parseClassicSetup(data: unknown): ClassicSetup {
  return parseData(setupSchema, data, 'the setup');
}

/** Names a layout by what is in it, so that times compare across copies of a file and never across edits. */
export function layoutName({ comets }: ClassicSetup): string {
  // Seeding a stream mixes in every character, so its first number serves as a 32-bit hash.
  const hash = new Random(makeLayout(comets), 'layout').below(0x1_0000_0000);
  return `${comets.length} ${comets.length === 1 ? 'comet' : 'comets'}, layout ${hash.toString(16).padStart(8, '0')}`;
}
