import { TICKS_PER_SECOND } from '../../engine/arcade/tuning.js';
import { type Point, wrap } from '../../engine/field.js';
import type { Body } from '../../engine/snapshot.js';
import type { FoeState, MeteorState, VoyageState } from '../../engine/voyage/snapshot.js';
import { EXPLOSIVE } from '../../engine/voyage/tuning.js';
import { along, reaches, stepFrom } from '../../engine/voyage/vectors.js';
import type { Effect, Frame } from '../picture/frame.js';
import { sprite } from './strokes.js';

/** A meteor is seen for its last ticks, falling so many dots a tick from the upper right. */
const FALL = { ticks: 18, across: 2.5, down: -3 };

/** In dots: the gap that a ring leaves around the Pulsar's spikes, and a mark around any body. */
const GAP = { ring: 3, mark: 5 };
const SIDES = [0, 1, 2, 3].map((quarter) => along((quarter * Math.PI) / 2));

/** The reach of a blast to come. */
interface DangerRing extends Point {
  readonly radius: number;
  readonly mark: string;
}

export function dangerRings({ foes, meteor }: Pick<VoyageState, 'foes' | 'meteor'>): DangerRing[] {
  const rings = foes
    .filter(({ kind, warning }) => kind === 'explosive' && warning > 0)
    .map(({ x, y }): DangerRing => ({ x, y, radius: EXPLOSIVE.blast, mark: '!' }));
  return meteor ? [...rings, { ...meteor, mark: `!${Math.ceil(meteor.warning / TICKS_PER_SECOND)}!` }] : rings;
}

/** It passes behind the Pulsar, because without colour the two would make one shape. */
export function drawDangerRing({ lens }: Frame, ring: DangerRing, foes: readonly FoeState[]): void {
  const { x, y } = lens.place(ring);
  const radius = ring.radius * lens.scaleX;
  const surface = lens.surface.pen('red');
  const pulsar = foes.find(({ kind }) => kind === 'pulsar');
  const behind = pulsar ? 0.3 * pulsar.radius + GAP.ring / lens.scaleX : 0;
  if (!pulsar || !reaches(ring, ring.radius + behind, pulsar)) {
    surface.circle(x, y, radius);
    return;
  }
  for (let angle = 0; angle < 2 * Math.PI; angle += 1 / radius) {
    const way = along(angle);
    if (!reaches(stepFrom(ring, way, ring.radius), behind, pulsar)) surface.dot(x + way.x * radius, y + way.y * radius);
  }
}

/** On four sides, so that no comet passes for a ring. A mark is whole, or left out where it would hide a body. */
export function markDangerRing({ lens }: Frame, ring: DangerRing, bodies: readonly Body[]): void {
  const { surface } = lens;
  const { x, y } = lens.place(ring);
  const [radius, { length }] = [ring.radius * lens.scaleX, ring.mark];
  const clear = SIDES.filter((way) => {
    const at = stepFrom(ring, way, ring.radius);
    return !bodies.some((body) => reaches(at, GAP.mark / lens.scaleX, body));
  });
  for (const way of clear.length > 0 ? clear : SIDES.slice(0, 1)) {
    const column = Math.round((wrap(x + way.x * radius, surface.width) - length) / 2);
    const row = wrap(Math.round(y + way.y * radius), surface.height) >> 2;
    surface.text(Math.max(0, Math.min(surface.columns - length, column)), row, ring.mark, { tone: 'red', bold: true });
  }
}

/** A blast that has gone off: the same ring, thickened for a moment. */
export function blastRing(at: Body): Effect {
  return {
    seconds: 0.2,
    draw(lens) {
      const { x, y } = lens.place(at);
      for (const within of [0, 1, 2]) lens.surface.pen('orange').circle(x, y, at.radius * lens.scaleX - within);
    },
  };
}

/** Its fall. `teaches` adds what to do about it, under its ring. */
export function drawMeteor(frame: Frame, meteor: MeteorState, teaches: boolean): void {
  const { lens, calm } = frame;
  const { surface } = lens;
  const at = lens.place(meteor);
  const { warning, radius } = meteor;
  if (teaches && meteor.following)
    sprite(surface, { x: at.x, y: at.y + radius * lens.scaleY + 4 }, ['THRUST!'], { tone: 'red', bold: true });
  if (calm || warning > FALL.ticks) return;
  const before = (ticks: number) => [at.x + ticks * FALL.across, at.y + ticks * FALL.down] as const;
  surface.pen('orange').line(...before(warning), ...before(warning + 4));
  for (const size of [1, 2]) surface.circle(...before(warning), size);
}
