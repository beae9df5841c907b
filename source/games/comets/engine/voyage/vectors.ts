import { FIELD } from '../arcade/tuning.js';
import { gap, length, type Point } from '../field.js';
import { cosine, sine } from '../sine.js';

/** The unit vector of a heading. */
export const along = (angle: number): Point => ({ x: sine(angle), y: cosine(angle) });

export function unit(x: number, y: number): Point {
  const size = length(x, y);
  return size === 0 ? { x: 0, y: 1 } : { x: x / size, y: y / size };
}

/** The unit vector from one place to the nearest image of another. */
export function towards(from: Point, to: Point): Point {
  return unit(gap(from.x, to.x, FIELD.width), gap(from.y, to.y, FIELD.height));
}

/** Turned to the left by an angle. */
export function turned({ x, y }: Point, angle: number): Point {
  const [sin, cos] = [sine(angle), cosine(angle)];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

/** One unit vector turned towards another, by no more than an angle. */
export function steered(from: Point, to: Point, most: number): Point {
  if (from.x * to.x + from.y * to.y >= cosine(most)) return to;
  return turned(from, from.y * to.x > from.x * to.y ? most : -most);
}

export const stepFrom = (from: Point, way: Point, far: number): Point => ({
  x: from.x + way.x * far,
  y: from.y + way.y * far,
});

/** Whether the free space between a disc and a body is less than nothing. */
export function reaches(at: Point, radius: number, body: Point & { readonly radius: number }): boolean {
  const reach = radius + body.radius;
  const x = gap(at.x, body.x, FIELD.width);
  return Math.abs(x) < reach && length(x, gap(at.y, body.y, FIELD.height)) < reach;
}
