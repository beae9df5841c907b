// Math.sin and Math.cos differ in their last bits between runtimes, which would ruin a replay. These use only
// arithmetic that IEEE 754 defines exactly.

export const TAU = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;
/** Within an eighth of a turn, later terms of either series are too small for a double to hold. */
const TERMS = 8;

export function sine(radians: number): number {
  return shiftedSine(radians, 0);
}

export function cosine(radians: number): number {
  return shiftedSine(radians, 1);
}

function shiftedSine(radians: number, quarterTurns: number): number {
  const nearest = Math.round(radians / QUARTER_TURN);
  const rest = radians - nearest * QUARTER_TURN;
  const quadrant = (nearest + quarterTurns) & 3;
  const value = quadrant & 1 ? series(rest, 0) : rest * series(rest, 1);
  return quadrant & 2 ? -value : value;
}

/** Taylor's series for cos x (`offset` 0) or sin x / x (`offset` 1), summed from its small end. */
function series(x: number, offset: 0 | 1): number {
  let sum = 1;
  for (let power = 2 * TERMS + offset; power > 1; power -= 2) sum = 1 - (sum * x * x) / (power * (power - 1));
  return sum;
}
