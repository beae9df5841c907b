import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Tone } from '../../../../kit/canvas/tone.js';
import type { ShipState } from '../../engine/snapshot.js';
import type { Upgrade } from '../../engine/voyage/upgrades.js';
import { along } from '../../engine/voyage/vectors.js';
import type { Frame } from '../picture/frame.js';
import { Lens } from '../picture/lens.js';
import { ShipPicture } from '../picture/ship.js';
import { drawShot } from '../picture/shots-and-pickups.js';
import { drawBowWave, drawGear } from './layer.js';
import { polygon, trace } from './strokes.js';

/** Field units to a dot, as at 80×24. */
const SCALE = 6;
const EAST = Math.PI / 2;
const ROCK = [polygon(7, 1, 0.85, 1.05, 0.9, 1, 0.8, 1)];

/** The things that a diagram is made of. Places are in dots from its centre, and the ship faces east. */
function pensOf(surface: Surface, coarse: boolean) {
  const { width, height } = surface;
  const lens = new Lens(surface, { width: width * SCALE, height: height * SCALE }, width, height);
  // In the middle of a row, so that what is drawn in characters lines up.
  const middle = 4 * (surface.rows >> 1) + 1;
  const ships = new ShipPicture();
  const drawShip: Frame['drawShip'] = (ship, style) => ships.draw(lens, ship, 0, coarse, style);
  const frame: Frame = { lens, coarse, calm: true, crowded: false, seat: 0, drawShip };
  const place = (x: number, y: number) => ({ x: (width / 2 + x) * SCALE, y: (middle + y) * SCALE });
  const shipAt = (x: number, more?: Partial<ShipState>): ShipState => {
    return {
      ...place(x, 0),
      vx: 0,
      vy: 0,
      radius: 20,
      angle: EAST,
      thrusting: false,
      shielded: false,
      safeTicks: 0,
      ...more,
    };
  };
  return {
    ship: (x: number, more?: Partial<ShipState>) => drawShip(shipAt(x, more), { other: true }),
    ghost: (x: number) => drawShip(shipAt(x), { faint: true }),
    bow: (x: number) => drawBowWave(frame, shipAt(x)),
    gear: (kind: 'ember' | 'mine' | 'moon', x: number, y: number) => drawGear(frame, { kind, ...place(x, y) }),
    ring: (x: number, y: number, radius: number, tone: Tone) =>
      surface.pen(tone).circle(width / 2 + x, middle + y, radius, radius * 3),
    rock: (x: number, y: number, radius: number) =>
      trace(surface.pen('pink'), lens.place(place(x, y)), along(x), radius, ROCK),
    shot(x: number, y: number, skew = 0, radius = 4) {
      const way = along(EAST + skew);
      drawShot(frame, { ...place(x, y), vx: way.x, vy: way.y, radius }, 'dot');
    },
  };
}

/** A row of steps, each a pen's name and what it is given. */
type Pens = ReturnType<typeof pensOf>;
type Step = { [Name in keyof Pens]: readonly [Name, ...Parameters<Pens[Name]>] }[keyof Pens];

// biome-ignore format: a diagram to a row
const DIAGRAMS: Readonly<Record<Upgrade, readonly Step[]>> = {
  fan: [['ship', -12], ['shot', 4, 0], ['shot', 16, 0], ['shot', 3, -5, 0.4], ['shot', 3, 5, -0.4], ['shot', 13, -9, 0.4], ['shot', 13, 9, -0.4]],
  tail: [['ship', 0], ['shot', 11, 0], ['shot', 19, 0], ['shot', -11, 0, Math.PI], ['shot', -19, 0, Math.PI]],
  lance: [['ship', -16], ['rock', -1, 0, 5], ['rock', 11, 1, 4], ['shot', 0, 0], ['shot', 19, 0]],
  seekers: [['ship', -15], ['shot', -3, 0], ['shot', 4, -1, 0.4], ['shot', 10, -4, 0.8], ['rock', 16, -7, 4]],
  flak: [['ship', -15], ['shot', -1, 0], ['ring', 12, 0, 8, 'cyan'], ['ring', 12, 0, 3, 'cyanDim']],
  cannon: [['ghost', -6], ['ship', -15], ['shot', 6, 0, 0, 11], ['shot', 17, 0, 0, 11]],
  anchor: [['ring', -13, 0, 8, 'cyanDim'], ['ship', -14], ['shot', 0, 0], ['shot', 6, 0], ['shot', 12, 0], ['shot', 18, 0]],
  torch: [['rock', -17, 0, 4], ['gear', 'ember', -9, 1], ['gear', 'ember', -4, -1], ['gear', 'ember', 1, 0], ['ship', 14, { thrusting: true }]],
  ram: [['ship', -6, { thrusting: true }], ['bow', -6], ['rock', 11, -5, 4], ['rock', 12, 5, 4]],
  mines: [['gear', 'mine', -17, 4], ['gear', 'mine', -5, 0], ['ship', 14, { thrusting: true }]],
  blink: [['ghost', -16], ['rock', -1, 0, 7], ['ship', 14]],
  moon: [['ring', 0, 0, 10, 'cyanDim'], ['ship', -1], ['gear', 'moon', 8, -6]],
  graze: [['rock', 2, -8, 4], ['rock', -6, 9, 3], ['ring', 4, 1, 8, 'greenDim'], ['ship', 3, { thrusting: true }]],
  shockwave: [['ring', 0, 0, 12, 'cyan'], ['ring', 0, 0, 19, 'cyanDim'], ['ship', 0, { shielded: true }]],
  reflex: [['rock', 9, -3, 5], ['ship', -5, { shielded: true }]],
};

/** A small picture of what an upgrade does. */
export function drawDiagram(surface: Surface, upgrade: Upgrade, coarse: boolean): void {
  const pens = pensOf(surface, coarse);
  for (const [name, ...given] of DIAGRAMS[upgrade]) Reflect.apply(pens[name], undefined, given);
}
