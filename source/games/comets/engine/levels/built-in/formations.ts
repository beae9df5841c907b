import { wrap } from '../../field.js';
import type { CometSpec } from '../../layout/comet-spec.js';
import { CLASSIC_PHYSICS, type CometSize } from '../../objects/physics.js';
import { cosine, sine, TAU } from '../../sine.js';

/** A level as it is drawn up. A change to its comets starts a new table, and needs a new run to prove its gold. */
export interface Design {
  readonly name: string;
  readonly about: string;
  /** In seconds. */
  readonly gold: number;
  readonly comets: readonly CometSpec[];
}

/** Across and down. A place is measured from the ship. */
type Pair = readonly [number, number];

const { width, height } = CLASSIC_PHYSICS.field;
const STILL: Pair = [0, 0];
// Adding 0 turns -0 into 0.
const hundredths = (value: number) => Math.round(value * 100) / 100 + 0;

export function one(size: CometSize, [x, y]: Pair, [vx, vy]: Pair = STILL): CometSpec {
  return {
    size,
    x: wrap(Math.round(width / 2 + x), width),
    y: wrap(Math.round(height / 2 + y), height),
    vx: hundredths(vx),
    vy: hundredths(vy),
  };
}

export function several(count: number, make: (index: number) => CometSpec | CometSpec[]): CometSpec[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat();
}

export function row(size: CometSize, count: number, [x, y]: Pair, [dx, dy]: Pair, velocity = STILL): CometSpec[] {
  return several(count, (index) => one(size, [x + index * dx, y + index * dy], velocity));
}

interface Orbit {
  /** In turns to the left of where the ship points. */
  readonly at?: number;
  /** Its speed away from the ship, and round it. */
  readonly out?: number;
  readonly round?: number;
}

export function polar(size: CometSize, radius: number, { at = 0, out = 0, round = 0 }: Orbit): CometSpec {
  const [x, y] = [sine(at * TAU), cosine(at * TAU)];
  return one(size, [radius * x, radius * y], [out * x + round * y, out * y - round * x]);
}

export function ring(size: CometSize, count: number, radius: number, orbit: Orbit = {}): CometSpec[] {
  return several(count, (index) => polar(size, radius, { ...orbit, at: (orbit.at ?? 0) + index / count }));
}
