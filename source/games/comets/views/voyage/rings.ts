import { TICKS_PER_SECOND } from '../../engine/arcade/tuning.js';
import type { Point } from '../../engine/field.js';
import type { Body } from '../../engine/snapshot.js';
import type { MeteorState } from '../../engine/voyage/snapshot.js';
import type { Effect, Frame } from '../picture/frame.js';
import { sprite } from './strokes.js';

/** A meteor is seen for its last ticks, falling so many dots a tick from the upper right. */
const FALL = { ticks: 18, across: 2.5, down: -3 };

/** The reach of a blast to come: an unbroken ring, marked on four sides so that no comet can be taken for one. */
export function drawDangerRing({ lens: { surface, scaleX } }: Frame, at: Point, reach: number, mark: string): void {
  const radius = reach * scaleX;
  surface.pen('red').circle(at.x, at.y, radius);
  for (const side of [-radius, radius]) {
    sprite(surface, { x: at.x + side, y: at.y }, [mark], { tone: 'red', bold: true });
    sprite(surface, { x: at.x, y: at.y + side }, [mark], { tone: 'red', bold: true });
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

/** Its ring counts down the seconds. `teaches` adds what to do about it. */
export function drawMeteor(frame: Frame, meteor: MeteorState, teaches: boolean): void {
  const { lens, calm } = frame;
  const { surface } = lens;
  const at = lens.place(meteor);
  const { warning, radius } = meteor;
  drawDangerRing(frame, at, radius, `!${Math.ceil(warning / TICKS_PER_SECOND)}!`);
  if (teaches && meteor.following)
    sprite(surface, { x: at.x, y: at.y + radius * lens.scaleY + 4 }, ['THRUST!'], { tone: 'red', bold: true });
  if (calm || warning > FALL.ticks) return;
  const along = (ticks: number) => [at.x + ticks * FALL.across, at.y + ticks * FALL.down] as const;
  surface.pen('orange').line(...along(warning), ...along(warning + 4));
  for (const size of [1, 2]) surface.circle(...along(warning), size);
}
