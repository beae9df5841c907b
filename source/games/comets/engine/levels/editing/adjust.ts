import { distance, length, type Point, wrap } from '../../field.js';
import type { CometSpec } from '../../layout/comet-spec.js';
import { MAX_COMET_SPEED } from '../../layout/limits.js';
import { CLASSIC_PHYSICS, COMET_SIZES } from '../../objects/physics.js';

const { field, ship, cometRadius } = CLASSIC_PHYSICS;
export const SHIP_START: Point = { x: field.width / 2, y: field.height / 2 };

/** How far ahead a comet's course is followed, in frames. */
const HORIZON = 1000;

// Adding 0 turns -0 into 0.
const tidy = (value: number) => Number(value.toFixed(6)) + 0;

export function movedTo<Comet extends CometSpec>(comet: Comet, { x, y }: Point): Comet {
  const onto = (position: number, size: number) => wrap(tidy(wrap(position, size)), size);
  return { ...comet, x: x === comet.x ? x : onto(x, field.width), y: y === comet.y ? y : onto(y, field.height) };
}

/** Unchanged, if that is over the speed limit. */
export function aimed<Comet extends CometSpec>(comet: Comet, vx: number, vy: number): Comet {
  if (length(vx, vy) > MAX_COMET_SPEED) return comet;
  return { ...comet, vx: vx === comet.vx ? vx : tidy(vx), vy: vy === comet.vy ? vy : tidy(vy) };
}

/** So many sizes smaller, going round. */
export function resized<Comet extends CometSpec>(comet: Comet, by: number): Comet {
  const at = wrap(COMET_SIZES.indexOf(comet.size) + by, COMET_SIZES.length);
  return { ...comet, size: COMET_SIZES[at] ?? comet.size };
}

export function placeAfter({ x, y, vx, vy }: CometSpec, frames: number): Point {
  return { x: x + vx * frames, y: y + vy * frames };
}

/** The frames until a comet touches a ship that stays put, if it soon does. */
export function framesToShip(comet: CometSpec): number | null {
  const reach = ship.radius + cometRadius[comet.size];
  for (let frame = 0; frame <= HORIZON; frame++) {
    if (distance(field, placeAfter(comet, frame), SHIP_START) < reach) return frame;
  }
  return null;
}

/** The first place on a grid, from `near` onwards, that is clear of the ship and of every comet. Failing that, `near`. */
export function freePlace(comets: readonly CometSpec[], near: Point): Point {
  const STEP = 100;
  const across = field.width / STEP;
  for (let step = 0; step < across * across; step++) {
    const place = { x: near.x + STEP * step, y: near.y + STEP * Math.floor(step / across) };
    if ([SHIP_START, ...comets].every((other) => distance(field, place, other) >= 2 * cometRadius.Large)) return place;
  }
  return near;
}
