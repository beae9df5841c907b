import { nearestDot } from '../../../../kit/canvas/plotter.js';
import { Shape } from '../../../../kit/canvas/shape.js';
import type { Hue } from '../../../../kit/canvas/tone.js';
import type { Body, PickupKind, PickupState } from '../../engine/snapshot.js';
import type { Frame } from './frame.js';
import type { Lens } from './lens.js';

export const PICKUP_NAMES: Record<PickupKind, string> = {
  spread: 'SPREAD',
  rapid: 'RAPID',
  pierce: 'PIERCE',
  recharge: 'CHARGE',
};

/** What is the player's own is cool in colour, and what can hurt them is warm. */
export const OWN_HUE: Hue = 'cyan';
export const SAUCER_HUE: Hue = 'red';

/** The strokes of a saucer, as x and y in turn, in its radii. */
const SAUCER = [
  [-1.25, 0.1, -0.5, -0.3, -0.3, -0.8, 0.3, -0.8, 0.5, -0.3, 1.25, 0.1, 0.55, 0.6, -0.55, 0.6, -1.25, 0.1, 1.25, 0.1],
  [-0.5, -0.3, 0.5, -0.3],
];

/** A pickup goes hollow for its last ticks, to say that it is going. */
const FADING_TICKS = 150;

/** A bolt is drawn at so many headings, and is so many dots long. */
const BOLT = { headings: 16, length: 3 };

/** A shot of a greater radius is a ball. */
const HEAVY = 8;

/** A solid streak along its path, which no star or grain of debris is. */
const BOLTS = Array.from({ length: BOLT.headings }, (_, heading) => {
  const shape = new Shape();
  const angle = (heading / BOLT.headings) * 2 * Math.PI;
  const [x, y] = [Math.sin(angle), Math.cos(angle)];
  const [asideX, asideY] = Math.abs(x) > Math.abs(y) ? [0, 1] : [1, 0];
  shape.line(x, y, x * (1 - BOLT.length), y * (1 - BOLT.length));
  shape.line(x + asideX, y + asideY, x * (1 - BOLT.length) + asideX, y * (1 - BOLT.length) + asideY);
  return shape;
});

export function drawShot({ lens, coarse }: Frame, shot: Body, look?: 'dot'): void {
  const hue = OWN_HUE;
  const { x, y } = lens.place(shot);
  const heading = nearestDot((Math.atan2(shot.vx, shot.vy) / (2 * Math.PI)) * BOLT.headings) & (BOLT.headings - 1);
  const bolt = BOLTS[heading];
  if (shot.radius > HEAVY) lens.surface.text(x >> 1, y >> 2, '●', { tone: hue, bold: true });
  else if (bolt && !coarse && !look) lens.surface.pen(hue).stamp(bolt, x, y);
  else lens.surface.text(x >> 1, y >> 2, '•', { tone: hue, bold: true });
}

/** A character in every glyph set, so that it differs from the player's without colour too. */
export function drawHostileShot({ lens }: Frame, shot: Body): void {
  const { x, y } = lens.place(shot);
  lens.surface.text(x >> 1, y >> 2, '×', { tone: SAUCER_HUE, bold: true });
}

export function drawSaucer(lens: Lens, saucer: Body): void {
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
