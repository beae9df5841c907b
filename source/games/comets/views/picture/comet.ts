import { nearestDot } from '../../../../kit/canvas/plotter.js';
import { Shape } from '../../../../kit/canvas/shape.js';
import { DIM, type Hue, type Tone } from '../../../../kit/canvas/tone.js';
import { COMET_SIZES, type CometSize } from '../../engine/objects/physics.js';
import type { CometState } from '../../engine/snapshot.js';
import { cratersOf, rockOf, tailOf } from './comet-shapes.js';
import type { Lens } from './lens.js';
import { scatter } from './scatter.js';

export const COMET_HUES: Record<CometSize, Hue> = { Large: 'violet', Medium: 'pink', Small: 'orange' };

/**
 * What is given up as the sky fills, to keep the bytes and the work down: how many sizes of comet have a tail, from the
 * largest, and the ticks between changes of tail, which lies still anyway, and of place.
 */
export const DETAIL = {
  full: { tailed: 3, tailTicks: 4, moveTicks: 1, spins: true },
  busy: { tailed: 2, tailTicks: 8, moveTicks: 2, spins: true },
  packed: { tailed: 1, tailTicks: 8, moveTicks: 2, spins: true },
  crowded: { tailed: 0, tailTicks: 1, moveTicks: 2, spins: true },
  bare: { tailed: 0, tailTicks: 1, moveTicks: 1, spins: false },
} satisfies Record<string, Detail>;

export interface Detail {
  readonly tailed: number;
  readonly tailTicks: number;
  readonly moveTicks: number;
  readonly spins: boolean;
}

/** The fastest spin, in radians a tick. */
const SPIN = 0.012;
/** In dots a tick. A slower comet would turn in jerks if it turned only as it moved, and it has no tail. */
const CRAWL = 0.02;
/** In dots of radius. In a smaller comet a crater is only a smudge. */
const SMALLEST_CRATERED = 10;

/** One comet at one scale. Its shapes are worked out again only when it has moved or turned by a whole dot. */
export class CometPicture {
  readonly id: number;
  private readonly sizeRank: number;
  private readonly hue: Hue;
  private readonly dust: Tone;
  private readonly spin: number;
  private step: number | null = null;
  private turns: number | null = null;
  private x = 0;
  private y = 0;
  private readonly rock = new Shape();
  private craters: Shape | null = null;
  private readonly tail = new Shape();
  private tailTick: number | null = null;
  private tailX = 0;
  private tailY = 0;

  constructor({ id, size }: Pick<CometState, 'id' | 'size'>) {
    this.id = id;
    this.sizeRank = COMET_SIZES.indexOf(size);
    this.hue = COMET_HUES[size];
    this.dust = DIM[this.hue];
    this.spin = (scatter(id, -1) < 0.5 ? -SPIN : SPIN) * (0.4 + 0.6 * scatter(id, -2));
  }

  draw(lens: Lens, comet: CometState, tick: number, detail: Detail): void {
    this.follow(lens, comet, tick, detail);
    const { surface } = lens;
    const x = lens.across(this.x);
    const y = lens.down(this.y);
    if (this.sizeRank < detail.tailed) {
      const age = tick % detail.tailTicks;
      if (tick - age !== this.tailTick) this.shed(lens, comet, tick, age);
      surface.pen(this.dust).stamp(this.tail, lens.across(this.tailX), lens.down(this.tailY));
    }
    if (this.craters) surface.pen(this.dust).stamp(this.craters, x, y);
    surface.pen(this.hue).stamp(this.rock, x, y);
  }

  /** Works out the tail as it was `age` ticks ago. */
  private shed({ scaleX, scaleY }: Lens, comet: CometState, tick: number, age: number): void {
    const x = (comet.x - comet.vx * age) * scaleX;
    const y = (comet.y - comet.vy * age) * scaleY;
    const crawls = Math.max(Math.abs(comet.vx) * scaleX, Math.abs(comet.vy) * scaleY) < CRAWL;
    this.tail.clear();
    if (!crawls) tailOf(comet, scaleX, x, y, this.tail);
    this.tailTick = tick - age;
    this.tailX = nearestDot(x);
    this.tailY = nearestDot(y);
  }

  /**
   * The comet is shown where it was when it last crossed a whole dot along its main axis. It then moves, turns and is
   * sent to the terminal all in one step, and does not wobble as its two axes round at different moments.
   */
  private follow({ scaleX, scaleY }: Lens, comet: CometState, tick: number, detail: Detail): void {
    const { vx, vy } = comet;
    const sideways = Math.abs(vx) >= Math.abs(vy);
    const along = sideways ? comet.x * scaleX : comet.y * scaleY;
    const speed = sideways ? vx * scaleX : vy * scaleY;
    const crawls = Math.abs(speed) < CRAWL;
    // Small comets take turns with the rest, so that the sky moves in every frame and no frame is twice the size.
    const waited = (tick + (comet.size === 'Small' ? 1 : 0)) % detail.moveTicks;
    const step = crawls ? tick >> 3 : nearestDot(along - speed * waited);
    if (step === this.step) return;
    this.step = step;

    const late = crawls ? -(tick & 7) : (step - along) / speed;
    this.x = nearestDot((comet.x + vx * late) * scaleX);
    this.y = nearestDot((comet.y + vy * late) * scaleY);

    const radius = comet.radius * scaleX;
    const turns = detail.spins ? nearestDot(this.spin * (tick + late) * radius) : 0;
    if (turns === this.turns) return;
    this.turns = turns;
    rockOf(comet, radius, turns / radius, this.rock.clear());
    if (radius >= SMALLEST_CRATERED) this.craters = cratersOf(comet, radius, turns / radius, this.craters?.clear());
  }
}
