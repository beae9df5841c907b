import type { Hue } from '../../../../canvas/tone.js';
import type { CometSize } from '../../engine/objects/physics.js';
import type { CometState } from '../../engine/snapshot.js';
import type { Lens } from './lens.js';
import { scatter } from './scatter.js';

export const COMET_HUES: Record<CometSize, Hue> = { Large: 'violet', Medium: 'pink', Small: 'orange' };

const CORNERS: Record<CometSize, number> = { Large: 11, Medium: 9, Small: 7 };
/** The fastest spin, in radians a tick. */
const SPIN = 0.012;
/** In dots a tick. A slower comet would turn in jerks if it turned only as it moved. */
const CRAWL = 0.05;
/** The tail's length beyond the rim: in radii, and in ticks of travel. */
const TAIL = { radii: 0.9, ticks: 34 };

/**
 * Draws a comet where it was when it last crossed a whole dot along its main axis. It then moves, turns and is sent
 * to the terminal all in one step, and does not wobble as its two axes round at different moments.
 */
export function drawComet(lens: Lens, comet: CometState, tick: number, withTail: boolean): void {
  const [x, y] = [comet.x * lens.scaleX, comet.y * lens.scaleY];
  const [vx, vy] = [comet.vx * lens.scaleX, comet.vy * lens.scaleY];
  const [along, speed] = Math.abs(vx) >= Math.abs(vy) ? [x, vx] : [y, vy];
  const late = Math.abs(speed) < CRAWL ? -(tick % 8) : (Math.round(along) - along) / speed;
  const [dotX, dotY] = [Math.round(x + vx * late), Math.round(y + vy * late)];
  const [shiftX, shiftY] = [lens.shiftX(dotX), lens.shiftY(dotY)];
  if (withTail && Math.abs(speed) >= CRAWL / 4) drawTail(lens, comet, x + vx * late, y + vy * late, shiftX, shiftY);
  const spin = (scatter(comet.id, -1) < 0.5 ? -SPIN : SPIN) * (0.4 + 0.6 * scatter(comet.id, -2));
  drawOutline(lens, comet, dotX + shiftX, dotY + shiftY, spin * (tick + late));
}

function drawOutline(
  { surface, scaleX }: Lens,
  { id, size, radius }: CometState,
  x: number,
  y: number,
  turned: number,
) {
  const corners = CORNERS[size];
  let [lastX, lastY] = [0, 0];
  surface.pen(COMET_HUES[size]);
  for (let corner = 0; corner <= corners; corner++) {
    const which = corner % corners;
    const angle = turned + ((which + 0.5 * scatter(id, which + 100)) / corners) * 2 * Math.PI;
    // Most corners lie about on the circle that collides, and a few are dents.
    const chance = scatter(id, which);
    const reach = radius * scaleX * (chance < 0.22 && size !== 'Small' ? 0.72 : 0.92 + 0.14 * chance);
    const [nextX, nextY] = [x + reach * Math.sin(angle), y + reach * Math.cos(angle)];
    if (corner > 0) surface.line(lastX, lastY, nextX, nextY);
    [lastX, lastY] = [nextX, nextY];
  }
}

/** Dust lies still along the comet's path and thins out, the outer grains first. Still dust costs no bytes. */
function drawTail(lens: Lens, comet: CometState, x: number, y: number, shiftX: number, shiftY: number): void {
  const { surface, scaleX } = lens;
  const speed = Math.hypot(comet.vx, comet.vy);
  const [forwardX, forwardY] = [comet.vx / speed, comet.vy / speed];
  const radius = comet.radius * scaleX;
  const length = radius * (1 + TAIL.radii) + Math.min(speed, 3) * scaleX * TAIL.ticks;
  const travelled = x * forwardX + y * forwardY;
  const grainsPerDot = Math.max(1, radius / 4);
  surface.pen(`${COMET_HUES[comet.size]}Dim`);
  for (let grain = Math.ceil((travelled - length) * grainsPerDot); grain < travelled * grainsPerDot; grain++) {
    const behind = travelled - grain / grainsPerDot;
    const side = scatter(comet.id, grain) * 2 - 1;
    const aside = side * radius * 0.85;
    if (behind * behind + aside * aside < radius * radius * 1.2) continue;
    if (behind > length * (1 - 0.55 * side * side) * (0.5 + 0.5 * scatter(grain, comet.id))) continue;
    surface.dot(x - behind * forwardX - aside * forwardY + shiftX, y - behind * forwardY + aside * forwardX + shiftY);
  }
}
