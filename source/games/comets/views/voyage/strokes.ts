import type { Look } from '../../../../kit/canvas/look.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import { type Point, wrap } from '../../engine/field.js';

/** Lines through points, each point being how far ahead and how far aside in turn, in a thing's own sizes. */
type Strokes = readonly (readonly number[])[];

export function trace(surface: Surface, { x, y }: Point, facing: Point, size: number, strokes: Strokes): void {
  const [sin, cos] = [facing.x * size, facing.y * size];
  for (const stroke of strokes) {
    for (let at = 0; at + 3 < stroke.length; at += 2) {
      const [a, b, c, d] = [stroke[at] ?? 0, stroke[at + 1] ?? 0, stroke[at + 2] ?? 0, stroke[at + 3] ?? 0];
      surface.line(x + a * sin + b * cos, y + a * cos - b * sin, x + c * sin + d * cos, y + c * cos - d * sin);
    }
  }
}

/** A closed stroke with so many corners, which take their distances from the centre by turns. */
export function polygon(corners: number, ...reaches: number[]): number[] {
  return Array.from({ length: corners + 1 }, (_, corner) => {
    const [angle, reach = 1] = [(corner / corners) * 2 * Math.PI, reaches[corner % reaches.length]];
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  }).flat();
}

/** A dotted line that shows where something is about to go. `from` and `to` are in dots. */
export function ray(surface: Surface, { x, y }: Point, way: Point, from: number, to: number): void {
  for (let far = from; far <= to; far += 3) surface.dot(x + way.x * far, y + way.y * far);
}

/** Rows of characters centred on a dot, wrapping as the field does. A space leaves its cell alone. */
export function sprite(surface: Surface, { x, y }: Point, rows: readonly string[], look: Look): void {
  for (const [down, text] of rows.entries()) {
    const row = wrap(Math.round(y / 4 - rows.length / 2) + down, surface.rows);
    for (let across = 0; across < text.length; across++) {
      const column = wrap(Math.round(x / 2 - text.length / 2) + across, surface.columns);
      if (text[across] !== ' ') surface.text(column, row, text.charAt(across), look);
    }
  }
}
