import { Backdrop } from '../../../../kit/canvas/backdrop.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Painter } from '../../../../kit/terminal/compositor.js';
import type { Size } from '../../../../kit/terminal/port.js';
import { length, wrap } from '../../engine/field.js';
import type { CometSpec } from '../../engine/layout/comet-spec.js';
import { placeAfter, SHIP_START } from '../../engine/levels/editing/adjust.js';
import { CLASSIC_PHYSICS } from '../../engine/objects/physics.js';
import { COMET_HUES, CometPicture, DETAIL } from '../picture/comet.js';
import { Lens } from '../picture/lens.js';
import { ShipPicture } from '../picture/ship.js';

/** An arrow ends where its comet will be after so many frames, which is two seconds. */
export const ARROW_FRAMES = 62.5;
/** The paths of the comet in hand and of the others, in frames and at most in field units. */
const PATHS = { selected: { frames: 1000, units: 1000 }, other: { frames: 150, units: 250 } };
/** Past so many comets, they are plain circles and only the one in hand has a path. */
const MAX_IN_DETAIL = 100;
/** With fewer rows than this, the field gives none to an edge above and below. */
const MIN_BOXED_ROWS = 13;

const { field, cometRadius, ship } = CLASSIC_PHYSICS;
const SHIP = {
  ...SHIP_START,
  vx: 0,
  vy: 0,
  radius: ship.radius,
  angle: 0,
  thrusting: false,
  shielded: false,
  safeTicks: 0,
};

/** The size of the largest field that fits with its edge, and where the field lies within that. */
export function framedField(space: Size) {
  const widest = Math.max(1, (space.columns - 2) >> 1);
  const edge = space.rows >= MIN_BOXED_ROWS ? 1 : 0;
  const rows = Math.max(1, Math.min(widest, space.rows - 2 * edge));
  return { columns: 2 * rows + 2, rows: rows + 2 * edge, inside: { column: 1, row: edge, columns: 2 * rows, rows } };
}

interface Shown {
  readonly comets: readonly CometSpec[];
  /** The index of the comet in hand. Without it this is a preview, in which tails stand for paths. */
  readonly selected?: number;
  readonly coarse: boolean;
}

/** A layout before its first frame, on a canvas of a size that `framedField` gave. */
export function paintLayout(shown: Shown): Painter {
  const backdrop = new Backdrop();
  return (surface) => void backdrop.paint(surface, [surface.columns, surface.rows], (blank) => draw(blank, shown));
}

function draw(surface: Surface, { comets, selected, coarse }: Shown): void {
  const rows = (surface.columns - 2) >> 1;
  const edge = (surface.rows - rows) >> 1;
  if (edge > 0) surface.border({ tone: 'blueDim' });
  else
    for (let row = 0; row < rows; row++)
      for (const at of [0, 2 * rows + 1]) surface.text(at, row, '│', { tone: 'blueDim' });
  const inside = surface.part({ column: 1, row: edge, columns: 2 * rows, rows }, 'wrap');
  const lens = new Lens(inside, field, inside.width, inside.height);
  const isDetailed = comets.length <= MAX_IN_DETAIL;

  for (const [index, comet] of comets.entries()) {
    const [radius, hue] = [cometRadius[comet.size], COMET_HUES[comet.size]];
    const { x, y } = lens.place(comet);
    if (isDetailed && selected !== undefined) drawPath(lens, inside.pen(`${hue}Dim`), comet, PATHS.other);
    if (!isDetailed) inside.pen(hue).circle(x, y, radius * lens.scaleX);
    else if (index !== selected) {
      const state = { ...comet, id: index + 1, radius };
      new CometPicture(state).draw(lens, state, 0, selected === undefined ? DETAIL.full : DETAIL.bare);
    }
  }
  new ShipPicture().draw(lens, SHIP, 0, coarse, { other: true });
  const inHand = comets[selected ?? comets.length];
  if (inHand) drawInHand(lens, inHand);
}

/** A dot every few, which follows the comet round the edges. */
function drawPath(lens: Lens, surface: Surface, comet: CometSpec, most: typeof PATHS.other): void {
  const speed = length(comet.vx, comet.vy);
  const end = Math.min(most.units, most.frames * speed);
  for (let along = cometRadius[comet.size]; along < end; along += 3 / lens.scaleX) {
    const { x, y } = lens.place(placeAfter(comet, along / speed));
    surface.dot(x, y);
  }
}

/** Its true outline, its path, and its velocity as an arrow with a handle at the tip. */
function drawInHand(lens: Lens, comet: CometSpec): void {
  const { surface, scaleX, scaleY } = lens;
  const { x, y } = lens.place(comet);
  drawPath(lens, surface.pen('yellowDim'), comet, PATHS.selected);
  surface.pen('yellow').circle(x, y, cometRadius[comet.size] * scaleX);
  surface.line(x, y, x + comet.vx * ARROW_FRAMES * scaleX, y + comet.vy * ARROW_FRAMES * scaleY);
  const tip = lens.place(placeAfter(comet, ARROW_FRAMES));
  surface.text(wrap(tip.x, lens.width) >> 1, wrap(tip.y, lens.height) >> 2, '◆', { tone: 'yellow', bold: true });
}
