/** A rectangle whose edges wrap, with y pointing down. */
export interface Field {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A position on an axis of the given size: from 0 up to, but never, `size`. */
export function wrap(position: number, size: number): number {
  if (position >= 0 && position < size) return position;
  const rest = position % size;
  // A tiny negative rest plus the size rounds to the size itself, hence the second modulo. Adding 0 turns -0 into 0.
  return rest < 0 ? (rest + size) % size : rest + 0;
}

/** The shortest way from one position to another along an axis that wraps, with its sign. */
export function gap(from: number, to: number, size: number): number {
  const direct = to - from;
  return 2 * Math.abs(direct) <= size ? direct : direct - size * Math.round(direct / size);
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** From one point to the nearest image of another. */
export function distance(field: Field, from: Point, to: Point): number {
  return length(gap(from.x, to.x, field.width), gap(from.y, to.y, field.height));
}

export function nearest<Place extends Point>(field: Field, from: Point, places: readonly Place[]): Place | undefined {
  let best = places[0];
  for (const place of places) if (best && distance(field, from, place) < distance(field, from, best)) best = place;
  return best;
}
