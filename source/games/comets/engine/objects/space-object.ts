import { distance, type Field, wrap } from '../field.js';

/** A disc that drifts across a field whose edges wrap. */
export abstract class SpaceObject {
  /** The size of the default field. A match carries a field of its own, and never reads or writes these. */
  static playfieldWidth = 500;
  static playfieldHeight = 500;

  constructor(
    public x: number,
    public y: number,
    public vx: number,
    public vy: number,
    readonly radius: number,
    readonly field: Field = staticField,
  ) {}

  move(): void {
    this.x = wrap(this.x + this.vx, this.field.width);
    this.y = wrap(this.y + this.vy, this.field.height);
  }

  /** Measured to the other's nearest wrapped image. Discs that only touch do not overlap. */
  overlapping(other: SpaceObject): boolean {
    return distance(this.field, this, other) < this.radius + other.radius;
  }
}

/** The default field, which follows the statics when they change. */
export const staticField: Field = {
  get width() {
    return SpaceObject.playfieldWidth;
  },
  get height() {
    return SpaceObject.playfieldHeight;
  },
};
