import type { CometState, ShipState } from '../../engine/snapshot.js';
import { CometPicture, type Detail } from './comet.js';
import type { DrawOptions, Frame } from './frame.js';
import type { Lens } from './lens.js';
import { ShipPicture, type ShipStyle } from './ship.js';

/** What is worked out for one size of picture, and kept from frame to frame. */
export class Pictures implements Frame {
  readonly calm: boolean;
  readonly coarse: boolean;
  crowded = false;
  private tick = 0;
  private readonly ship = new ShipPicture();
  /** In the order of the last snapshot's, which most snapshots keep. */
  private comets: readonly CometPicture[] = [];

  constructor(
    public lens: Lens,
    private readonly options: DrawOptions,
    readonly seat: number,
  ) {
    this.calm = options.calm;
    this.coarse = options.coarse;
  }

  suits(lens: Lens, options: DrawOptions): boolean {
    const own = this.lens;
    if (options !== this.options) return false;
    if (lens === own) return true;
    return (
      lens.width === own.width && lens.surface.width === own.surface.width && lens.surface.height === own.surface.height
    );
  }

  /** Begins a frame. */
  at(lens: Lens, tick: number, crowded: boolean): this {
    this.crowded = crowded;
    this.lens = lens;
    this.tick = tick;
    return this;
  }

  drawShip(ship: ShipState, style?: ShipStyle): void {
    this.ship.draw(this.lens, ship, this.calm ? 0 : this.tick >> 2, this.coarse, style);
  }

  drawComets(comets: readonly CometState[], detail: Detail): void {
    let index = 0;
    for (const comet of comets) {
      if (this.comets[index]?.id !== comet.id) this.lineUp(comets);
      this.comets[index++]?.draw(this.lens, comet, this.tick, detail);
    }
  }

  private lineUp(comets: readonly CometState[]): void {
    const known = new Map<number, CometPicture>();
    for (const picture of this.comets) known.set(picture.id, picture);
    this.comets = comets.map((comet) => known.get(comet.id) ?? new CometPicture(comet));
  }
}
