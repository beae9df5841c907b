import type { Hue } from '../../../../kit/canvas/tone.js';
import type { FoeState } from '../../engine/voyage/snapshot.js';
import { BASTION, PULSAR, SERPENT } from '../../engine/voyage/tuning.js';
import { along, stepFrom, turned, unit } from '../../engine/voyage/vectors.js';
import { drawWhirl, type FoePainter, needsSprite, warningPen } from './foes.js';
import { polygon, ray, sprite, trace } from './strokes.js';

/** Yellow always means "shoot here". */
const hueOf = ({ guard }: FoeState, shut: Hue): Hue => (guard === 'open' ? 'yellow' : shut);

const KEEP = [polygon(6, 1), polygon(6, 0.88)];
const CORE = [polygon(3, 0.6), polygon(3, -0.6)];
const PLATE = [
  [0.75, 1.1, 0.75, -1.1, -0.6, -0.85, -0.6, 0.85, 0.75, 1.1, -0.6, -0.85],
  [0.55, 1.05, 0.55, -1.05],
];
const SCALE = [polygon(4, 1.15, 0.95), [0.4, 0, -0.4, 0]];
const HEAD = {
  shut: [[1.4, 0, 0.9, 0.6, -0.3, 1, -1.2, 1.3, -0.7, 0, -1.2, -1.3, -0.3, -1, 0.9, -0.6, 1.4, 0]],
  gaping: [[0.1, 0, 1.5, 0.9, -0.3, 1, -1.2, 1.3, -0.7, 0, -1.2, -1.3, -0.3, -1, 1.5, -0.9, 0.1, 0]],
};
const CORONA = [polygon(18, 1.3, 0.95, 0.95)];

const bastion: FoePainter = (frame, { facing, warning }, at, size) => {
  const { surface, scaleX } = frame.lens;
  if (warning > 0)
    for (const gate of [facing, turned(facing, Math.PI)])
      ray(warningPen(frame), at, gate, size + 3, 2.4 * BASTION.ring * scaleX);
  trace(surface.pen(warning > 0 ? 'red' : 'yellow'), at, facing, size, KEEP);
  if (size > 6 && !needsSprite(frame, size / 2))
    trace(surface.pen('orange'), at, turned(facing, Math.PI / 6), size, CORE);
};

const plate: FoePainter = (frame, { facing }, at, size) => {
  const { surface } = frame.lens;
  if (needsSprite(frame, size)) sprite(surface, at, size < 3 ? ['██'] : ['████', '████'], { tone: 'violet' });
  else trace(surface.pen('violet'), at, facing, size, PLATE);
};

const serpent: FoePainter = ({ lens: { surface, scaleX } }, foe, at, radius) => {
  const { facing, warning } = foe;
  const size = Math.max(3.5, radius);
  if (warning > 0)
    for (const skew of SERPENT.skews) ray(surface.pen('redDim'), at, turned(facing, skew), 2 * size, 230 * scaleX);
  trace(surface.pen(hueOf(foe, 'pink')), at, facing, size, HEAD[warning > 0 ? 'gaping' : 'shut']);
  sprite(surface, stepFrom(at, facing, -0.1 * size), ['×'], { tone: 'red', bold: true });
};

const segment: FoePainter = (frame, foe, at, size) => {
  const { surface } = frame.lens;
  const tone = hueOf(foe, 'pink');
  const isTail = foe.guard === 'open';
  if (needsSprite(frame, size)) return sprite(surface, at, [isTail ? '(X)' : '<█>'], { tone, bold: true });
  trace(surface.pen(tone), at, unit(foe.vx, foe.vy), size, SCALE);
  if (isTail) for (let ring = 0; ring < size * 0.6; ring += 0.7) surface.circle(at.x, at.y, ring + 0.1);
};

const pulsar: FoePainter = (frame, foe, at, size, tick) => {
  const { surface, scaleX } = frame.lens;
  const { facing, guard, warning } = foe;
  const reach = size + PULSAR.sparks * PULSAR.apart * scaleX;
  if (guard === 'shut' && warning === 0 && !frame.crowded) drawWhirl(frame, at, size * 1.4, reach * 0.8, tick);
  for (let beam = 0; guard === 'shut' && beam < PULSAR.beams; beam++) {
    const way = turned(facing, (beam / PULSAR.beams) * 2 * Math.PI);
    if (warning > 0) ray(warningPen(frame), at, way, size + 2, reach);
    else for (const aside of [-0.6, 0.6]) trace(surface.pen('red'), at, way, 1, [[size, aside, reach, aside]]);
  }
  trace(surface.pen('pink'), at, guard === 'open' ? along((tick >> 4) / 12) : facing, size, CORONA);
  const isOpen = guard === 'open';
  sprite(surface, at, [isOpen ? 'OPEN' : 'SHUT'], { tone: hueOf(foe, 'pink'), bold: true, inverse: isOpen });
};

/** A beam is drawn whole, with the Pulsar. */
const spark: FoePainter = () => {};

export const BOSSES = { bastion, plate, serpent, segment, pulsar, spark };
