import type { Point } from '../../engine/field.js';
import type { FoeState } from '../../engine/voyage/snapshot.js';
import { HUNTER, WELL } from '../../engine/voyage/tuning.js';
import { along } from '../../engine/voyage/vectors.js';
import type { Frame } from '../picture/frame.js';
import { drawSaucer } from '../picture/shots-and-pickups.js';
import { polygon, ray, sprite, trace } from './strokes.js';

/** Draws a foe at a dot. `size` is its radius in dots, and `tick` stands still for a calm player. */
export type FoePainter = (frame: Frame, foe: FoeState, at: Point, size: number, tick: number) => void;

/** In dots. Below this no outline can be told from another, and without braille none can below the second. */
const SMALLEST = 3.8;
const SMALLEST_COARSE = 8;
export const needsSprite = ({ coarse }: Frame, size: number) => coarse && size < SMALLEST_COARSE;

/** Without braille a bright dotted line would look as solid as the danger that it only foretells. */
export const warningPen = ({ lens, coarse }: Frame) => lens.surface.pen(coarse ? 'redDim' : 'red');

const CRATE = [[0.8, 0.8, -0.8, 0.8, -0.8, -0.8, 0.8, -0.8, 0.8, 0.8]];
const SPIKES = [polygon(12, 1.3, 0.5)];
const BLADES = [
  [1.3, 0.75, 0, 1.1, -1.1, 0.95],
  [1.3, -0.75, 0, -1.1, -1.1, -0.95],
  [0, 1.1, 0, -1.1],
];

function box(size: number, { x, y }: Point): string[] {
  const [columns, rows] = [Math.max(4, Math.round(size)), Math.max(2, Math.round(size / 2.2))];
  const front = Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'bottom' : 'top';
  return Array.from({ length: rows }, (_, row) => {
    const side = row === 0 ? 'top' : row === rows - 1 ? 'bottom' : 'middle';
    const [left, fill, right] = side === front ? '███' : { top: '╔═╗', middle: '║ ║', bottom: '╚═╝' }[side];
    return `${front === 'left' ? '█' : left}${fill?.repeat(columns - 2)}${front === 'right' ? '█' : right}`;
  });
}

/** A square, with a slab in front. That thins with each hit but never goes, since the square is known by it. */
const armoured: FoePainter = (frame, { facing, health }, at, radius) => {
  const { surface } = frame.lens;
  if (needsSprite(frame, radius)) return sprite(surface, at, box(radius, facing), { tone: 'violet' });
  const size = Math.max(SMALLEST, radius);
  trace(surface.pen('violet'), at, facing, size, CRATE);
  surface.pen('pink');
  for (let depth = 0; depth < 0.4 + health * 0.08; depth += 0.5 / size)
    trace(surface, at, facing, size, [[0.95 - depth, 0.9, 0.95 - depth, -0.9]]);
};

/** A star. Once it is lit, it is red and stands in a danger ring. */
const explosive: FoePainter = (frame, { id, warning }, at, radius, tick) => {
  const { surface } = frame.lens;
  const tone = warning > 0 ? 'red' : 'yellow';
  if (needsSprite(frame, radius)) return sprite(surface, at, [' \\│/ ', '──X──', ' /│\\ '], { tone, bold: true });
  trace(surface.pen(tone), at, along(id + (tick >> 4) / 6), Math.max(SMALLEST, radius), SPIKES);
};

/** An H between two blades, which point at its prey. */
const hunter: FoePainter = (frame, { facing, warning }, at, radius) => {
  const { surface, scaleX } = frame.lens;
  const size = Math.max(SMALLEST, radius);
  if (warning > 0) ray(surface.pen('redDim'), at, facing, 2 * size, HUNTER.dash * HUNTER.dashSpeed * scaleX);
  if (needsSprite(frame, radius))
    return sprite(surface, at, ['\\   /', '│═H═│', '/   \\'], { tone: 'red', bold: true });
  trace(surface.pen('red'), at, facing, size, BLADES);
  sprite(surface, at, ['H'], { tone: 'red', bold: true });
};

/** Arms of dust that wind inwards, from about as far as a pull is felt. */
export function drawWhirl({ lens: { surface } }: Frame, at: Point, from: number, to: number, tick: number): void {
  surface.pen('violetDim');
  for (let arm = 0; arm < 3; arm++) {
    for (let far = from; far < to; far += 0.5 + far / 22) {
      const { x, y } = along((arm * 2 * Math.PI) / 3 + (tick >> 3) / 9 - 2.2 * Math.log(far));
      surface.dot(at.x + x * far, at.y + y * far);
    }
  }
}

const well: FoePainter = (frame, _, at, radius, tick) => {
  const { surface, scaleX } = frame.lens;
  drawWhirl(frame, at, radius + 1, (frame.crowded ? 0.3 : 0.65) * WELL.reach * scaleX, tick);
  if (needsSprite(frame, radius)) return sprite(surface, at, ['(((G)))'], { tone: 'violet', bold: true });
  surface.pen('violet').circle(at.x, at.y, Math.max(4.5, radius));
  sprite(surface, at, ['(G)'], { tone: 'violet', bold: true });
};

const saucer: FoePainter = (frame, foe, at, radius) => {
  if (needsSprite(frame, radius)) sprite(frame.lens.surface, at, ['  ▄  ', '<═══>'], { tone: 'red', bold: true });
  else drawSaucer(frame.lens, foe);
};

export const FOES = { armoured, explosive, hunter, well, saucer };
