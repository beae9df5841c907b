import { Shape } from '../../../../canvas/plotter.js';
import type { Hue, Tone } from '../../../../canvas/tone.js';
import type { CometSize } from '../../engine/objects/physics.js';
import type { CometState } from '../../engine/snapshot.js';
import { cratersOf, rockOf, tailOf } from './comet-shapes.js';
import type { Lens } from './lens.js';
import { scatter } from './scatter.js';

export const COMET_HUES: Record<CometSize, Hue> = { Large: 'violet', Medium: 'pink', Small: 'orange' };
const DUST: Record<CometSize, Tone> = { Large: 'violetDim', Medium: 'pinkDim', Small: 'orangeDim' };

/** The fastest spin, in radians a tick. */
const SPIN = 0.012;
/** In dots a tick. A slower comet would turn in jerks if it turned only as it moved, and it has no tail. */
const CRAWL = 0.02;
const NOTHING = new Shape();

/** One comet at one scale. Its shapes are worked out again only when it has moved or turned by a whole dot. */
export class CometPicture {
  private readonly spin: number;
  private step = Number.NaN;
  private turns = Number.NaN;
  private x = 0;
  private y = 0;
  private rock = NOTHING;
  private craters = NOTHING;
  private tail = NOTHING;

  constructor(id: number) {
    this.spin = (scatter(id, -1) < 0.5 ? -SPIN : SPIN) * (0.4 + 0.6 * scatter(id, -2));
  }

  draw(lens: Lens, comet: CometState, tick: number, uncrowded: boolean): void {
    this.follow(lens, comet, tick, uncrowded);
    const x = this.x + lens.shiftX(this.x);
    const y = this.y + lens.shiftY(this.y);
    lens.surface.pen(DUST[comet.size]).stamp(this.tail, x, y);
    lens.surface.stamp(this.craters, x, y);
    lens.surface.pen(COMET_HUES[comet.size]).stamp(this.rock, x, y);
  }

  /**
   * The comet is shown where it was when it last crossed a whole dot along its main axis. It then moves, turns and is
   * sent to the terminal all in one step, and does not wobble as its two axes round at different moments.
   */
  private follow({ scaleX, scaleY }: Lens, comet: CometState, tick: number, uncrowded: boolean): void {
    const sideways = Math.abs(comet.vx) >= Math.abs(comet.vy);
    const along = sideways ? comet.x * scaleX : comet.y * scaleY;
    const speed = sideways ? comet.vx * scaleX : comet.vy * scaleY;
    const crawls = Math.abs(speed) < CRAWL;
    const step = crawls ? tick >> 3 : Math.round(along);
    if (step === this.step) return;
    this.step = step;

    const late = crawls ? -(tick & 7) : (step - along) / speed;
    const x = (comet.x + comet.vx * late) * scaleX;
    const y = (comet.y + comet.vy * late) * scaleY;
    this.x = Math.round(x);
    this.y = Math.round(y);
    this.tail = uncrowded && !crawls ? tailOf(comet, scaleX, x, y) : NOTHING;

    const radius = comet.radius * scaleX;
    // In a crowd it has no tail and does not spin, so its rock is worked out once, and can be made quicker to stamp.
    const turns = uncrowded ? Math.round(this.spin * (tick + late) * radius) : 0;
    if (turns === this.turns) return;
    this.turns = turns;
    const rock = rockOf(comet, radius, turns / radius);
    this.rock = uncrowded ? rock : rock.withoutRepeats();
    this.craters = cratersOf(comet, radius, turns / radius);
  }
}
