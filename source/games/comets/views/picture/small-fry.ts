import { Shape } from '../../../../canvas/plotter.js';
import type { Hue } from '../../../../canvas/tone.js';
import type { PickupKind, PickupState, SaucerState, ShotState } from '../../engine/snapshot.js';
import type { Lens } from './lens.js';

export const PICKUP_NAMES: Record<PickupKind, string> = {
  spread: 'SPREAD',
  rapid: 'RAPID',
  pierce: 'PIERCE',
  recharge: 'CHARGE',
};

export const SAUCER_HUE: Hue = 'red';

/** The strokes of a saucer, as x and y in turn, in its radii. */
const SAUCER = [
  [-1.25, 0.1, -0.5, -0.3, -0.3, -0.8, 0.3, -0.8, 0.5, -0.3, 1.25, 0.1, 0.55, 0.6, -0.55, 0.6, -1.25, 0.1, 1.25, 0.1],
  [-0.5, -0.3, 0.5, -0.3],
];

/** A pickup goes hollow for its last ticks, to say that it is going. */
const FADING_TICKS = 150;

function shapeOf(...dots: (readonly [number, number])[]): Shape {
  const shape = new Shape();
  for (const [x, y] of dots) shape.dot(x, y);
  return shape;
}

/** The two kinds of shot differ in shape, and so without colour too. */
const SHOTS = {
  player: { tone: 'yellow', character: '•', shape: shapeOf([0, 0], [1, 0], [0, 1], [1, 1]) },
  saucer: { tone: SAUCER_HUE, character: '×', shape: shapeOf([0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]) },
} as const;

export function drawShot(lens: Lens, shot: ShotState, whose: keyof typeof SHOTS, coarse: boolean): void {
  const { x, y } = lens.place(shot);
  const { tone, character, shape } = SHOTS[whose];
  if (coarse) lens.surface.text(x >> 1, y >> 2, character, { tone, bold: true });
  else lens.surface.pen(tone).stamp(shape, x, y);
}

export function drawSaucer(lens: Lens, saucer: SaucerState): void {
  const { x, y } = lens.place(saucer);
  const size = Math.max(3.6, saucer.radius * lens.scaleX * 1.1);
  lens.surface.pen(SAUCER_HUE);
  for (const stroke of SAUCER) {
    const at = (index: number) => (stroke[index] ?? 0) * size;
    for (let from = 0; from + 3 < stroke.length; from += 2) {
      lens.surface.line(x + at(from), y + at(from + 1), x + at(from + 2), y + at(from + 3));
    }
  }
}

export function drawPickup(lens: Lens, pickup: PickupState): void {
  const { surface } = lens;
  const { x, y } = lens.place(pickup);
  const initial = PICKUP_NAMES[pickup.kind].charAt(0);
  const fading = pickup.ticksLeft < FADING_TICKS;
  surface.pen('greenDim').circle(x, y, Math.max(5, pickup.radius * lens.scaleX), 16);
  surface.text((x >> 1) - 1, y >> 2, fading ? `(${initial})` : ` ${initial} `, {
    tone: 'green',
    bold: true,
    inverse: !fading,
  });
}
