import { gap } from '../field.js';
import { cosine, sine } from '../sine.js';
import type { Body, CometsSnapshot, ShipState } from '../snapshot.js';
import type { Airmanship } from './airmanship.js';

/** A body's place and velocity relative to the ship's. */
export interface Contact {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly radius: number;
}

export interface Blip extends Contact {
  readonly kind: 'whole' | 'splits' | 'saucer' | 'shot';
  /** Ticks until it comes too close, if the ship coasts. */
  readonly dangerIn: number;
  /** Ticks until a shot already in flight hits it. */
  doomedIn: number;
}

export const NEVER = Number.POSITIVE_INFINITY;

/** The part of a snapshot that the radar reads. */
interface Surroundings extends Pick<CometsSnapshot, 'field' | 'comets' | 'shots'> {
  readonly arcade: { readonly saucers: readonly Body[]; readonly saucerShots: readonly Body[] } | null;
}

/** Every threat, each at the wrapped image that will matter over the next moments. */
export function scan(snapshot: Surroundings, ship: ShipState, style: Airmanship): Blip[] {
  const blips: Blip[] = [];
  const add = (body: Body, kind: Blip['kind']) => {
    const { x, y, vx, vy, radius } = contactWith(body, snapshot, ship, style.horizon / 2);
    const dangerIn = timeToReach(x, y, vx, vy, radius + ship.radius + style.margin);
    blips.push({ x, y, vx, vy, radius, kind, dangerIn, doomedIn: NEVER });
  };
  for (const comet of snapshot.comets) add(comet, comet.size === 'Small' ? 'whole' : 'splits');
  for (const saucer of snapshot.arcade?.saucers ?? []) add(saucer, 'saucer');
  for (const shot of snapshot.arcade?.saucerShots ?? []) add(shot, 'shot');

  for (const shot of snapshot.shots) {
    const hit = firstHit(contactWith(shot, snapshot, ship, 0), style.physics.shot.lifetime - shot.age, blips, style);
    if (hit) hit.blip.doomedIn = hit.time;
  }
  return blips;
}

/** Takes the image of the body that will be nearest in `ahead` ticks. */
export function contactWith(body: Body, { field }: Pick<Surroundings, 'field'>, ship: Body, ahead: number): Contact {
  const vx = body.vx - ship.vx;
  const vy = body.vy - ship.vy;
  const x = gap(ship.x, body.x + vx * ahead, field.width) - vx * ahead;
  const y = gap(ship.y, body.y + vy * ahead, field.height) - vy * ahead;
  return { x, y, vx, vy, radius: body.radius };
}

/** What a shot will hit within `ticks`, leaving out whatever another shot has claimed. */
export function firstHit(
  shot: Contact,
  ticks: number,
  blips: readonly Blip[],
  { physics: { field } }: Airmanship,
): { blip: Blip; time: number } | null {
  let first: { blip: Blip; time: number } | null = null;
  for (const blip of blips) {
    if (blip.kind === 'shot' || blip.doomedIn < NEVER) continue;
    const x = gap(shot.x, blip.x, field.width);
    const y = gap(shot.y, blip.y, field.height);
    const time = timeToReach(x, y, blip.vx - shot.vx, blip.vy - shot.vy, blip.radius + shot.radius);
    if (time < (first?.time ?? ticks)) first = { blip, time };
  }
  return first;
}

/** Ticks until a point at (x, y), moving by (vx, vy), is within `reach` of the origin and not leaving. */
export function timeToReach(x: number, y: number, vx: number, vy: number, reach: number): number {
  const closing = -(x * vx + y * vy);
  if (closing <= 0) return NEVER;
  const outside = x * x + y * y - reach * reach;
  if (outside < 0) return 0;
  const discriminant = closing * closing - (vx * vx + vy * vy) * outside;
  return discriminant > 0 ? outside / (closing + Math.sqrt(discriminant)) : NEVER;
}

/** The way the ship faces. */
export class Heading {
  readonly x: number;
  readonly y: number;

  constructor(angle: number) {
    this.x = sine(angle);
    this.y = cosine(angle);
  }

  /** The shorter turn to face along (x, y), in radians, left being positive. */
  turnTo(x: number, y: number): number {
    const ahead = this.x * x + this.y * y;
    const left = this.y * x - this.x * y;
    const [along, across] = [Math.abs(ahead), Math.abs(left)];
    if (across === 0) return ahead < 0 ? Math.PI : 0;
    const acute = across < along ? arctangent(across / along) : Math.PI / 2 - arctangent(along / across);
    return Math.sign(left) * (ahead < 0 ? Math.PI - acute : acute);
  }
}

/** From 0 to 1, within 0.005 rad. Unlike Math.atan it is the same everywhere, so a seed always gives the same flight. */
function arctangent(ratio: number): number {
  return ratio / (1 + 0.28 * ratio * ratio);
}
