import { Shape } from '../../../../canvas/plotter.js';
import type { Hue, Tone } from '../../../../canvas/tone.js';
import { COMET_SIZES, type CometSize } from '../../engine/objects/physics.js';
import type { CometState } from '../../engine/snapshot.js';
import { cratersOf, rockOf, tailOf } from './comet-shapes.js';
import type { Lens } from './lens.js';
import { scatter } from './scatter.js';

export const COMET_HUES: Record<CometSize, Hue> = { Large: 'violet', Medium: 'pink', Small: 'orange' };
const DUST: Record<CometSize, Tone> = { Large: 'violetDim', Medium: 'pinkDim', Small: 'orangeDim' };

/**
 * What is given up as the sky fills, to keep the bytes and the work down: which sizes of comet have a tail, and the
 * ticks between changes of tail, which lies still anyway, and of place.
 */
export const DETAIL = {
  full: { tailed: COMET_SIZES, tailTicks: 4, moveTicks: 1, spins: true },
  busy: { tailed: ['Large', 'Medium'], tailTicks: 8, moveTicks: 2, spins: true },
  packed: { tailed: ['Large'], tailTicks: 8, moveTicks: 2, spins: true },
  bare: { tailed: [], tailTicks: 1, moveTicks: 1, spins: false },
} satisfies Record<string, Detail>;

export interface Detail {
  readonly tailed: readonly CometSize[];
  readonly tailTicks: number;
  readonly moveTicks: number;
  readonly spins: boolean;
}

/** The fastest spin, in radians a tick. */
const SPIN = 0.012;
/** In dots a tick. A slower comet would turn in jerks if it turned only as it moved, and it has no tail. */
const CRAWL = 0.02;

/** One comet at one scale. Its shapes are worked out again only when it has moved or turned by a whole dot. */
export class CometPicture {
  private readonly spin: number;
  private step = Number.NaN;
  private turns = Number.NaN;
  private x = 0;
  private y = 0;
  private rock = new Shape();
  private readonly craters = new Shape();
  private readonly tail = { shape: new Shape(), tick: -1, x: 0, y: 0 };

  constructor(id: number) {
    this.spin = (scatter(id, -1) < 0.5 ? -SPIN : SPIN) * (0.4 + 0.6 * scatter(id, -2));
  }

  draw(lens: Lens, comet: CometState, tick: number, detail: Detail): void {
    this.follow(lens, comet, tick, detail);
    const { surface } = lens;
    const x = this.x + lens.shiftX(this.x);
    const y = this.y + lens.shiftY(this.y);
    surface.pen(DUST[comet.size]);
    if (detail.tailed.includes(comet.size)) this.drawTail(lens, comet, tick, tick % detail.tailTicks);
    surface.stamp(this.craters, x, y);
    surface.pen(COMET_HUES[comet.size]).stamp(this.rock, x, y);
  }

  /** The tail as it was `age` ticks ago. */
  private drawTail(lens: Lens, comet: CometState, tick: number, age: number): void {
    const { tail } = this;
    if (tick - age !== tail.tick) {
      const { scaleX, scaleY } = lens;
      const x = (comet.x - comet.vx * age) * scaleX;
      const y = (comet.y - comet.vy * age) * scaleY;
      const crawls = Math.max(Math.abs(comet.vx) * scaleX, Math.abs(comet.vy) * scaleY) < CRAWL;
      tail.shape.clear();
      if (!crawls) tailOf(comet, scaleX, x, y, tail.shape);
      tail.tick = tick - age;
      tail.x = Math.round(x);
      tail.y = Math.round(y);
    }
    lens.surface.stamp(tail.shape, tail.x + lens.shiftX(tail.x), tail.y + lens.shiftY(tail.y));
  }

  /**
   * The comet is shown where it was when it last crossed a whole dot along its main axis. It then moves, turns and is
   * sent to the terminal all in one step, and does not wobble as its two axes round at different moments.
   */
  private follow({ scaleX, scaleY }: Lens, comet: CometState, tick: number, detail: Detail): void {
    const sideways = Math.abs(comet.vx) >= Math.abs(comet.vy);
    const along = sideways ? comet.x * scaleX : comet.y * scaleY;
    const speed = sideways ? comet.vx * scaleX : comet.vy * scaleY;
    const crawls = Math.abs(speed) < CRAWL;
    // Small comets take turns with the rest, so that the sky moves in every frame and no frame is twice the size.
    const waited = (tick + (comet.size === 'Small' ? 1 : 0)) % detail.moveTicks;
    const step = crawls ? tick >> 3 : Math.round(along - speed * waited);
    if (step === this.step) return;
    this.step = step;

    const late = crawls ? -(tick & 7) : (step - along) / speed;
    this.x = Math.round((comet.x + comet.vx * late) * scaleX);
    this.y = Math.round((comet.y + comet.vy * late) * scaleY);

    const radius = comet.radius * scaleX;
    // With no spin its rock is worked out once, and can be made quicker to stamp.
    const turns = detail.spins ? Math.round(this.spin * (tick + late) * radius) : 0;
    if (turns === this.turns) return;
    this.turns = turns;
    rockOf(comet, radius, turns / radius, this.rock.clear());
    if (!detail.spins) this.rock = this.rock.withoutRepeats();
    cratersOf(comet, radius, turns / radius, this.craters.clear());
  }
}
