import { type Field, gap, length, wrap } from '../field.js';

/** A disc that drifts across a field whose edges wrap. */
export abstract class SpaceObject {
  /** The size of the default field. A match carries a field of its own, and never reads or writes these. */
  static playfieldWidth = 500;
  static playfieldHeight = 500;

  // Fields that began as whole numbers would have V8 throw its compiled code away at the first fraction.
  x: number = Number.NaN;
  y: number = Number.NaN;
  vx: number = Number.NaN;
  vy: number = Number.NaN;
  readonly radius: number = 0;
  readonly field: Field = staticField;
  /** Tells things of one kind apart. A match numbers them from 1 as they appear. */
  id = 0;

  constructor(x: number, y: number, vx: number, vy: number, radius: number, field: Field = staticField) {
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
    this.radius = radius;
    this.field = field;
  }

  move(): void {
    this.x = wrap(this.x + this.vx, this.field.width);
    this.y = wrap(this.y + this.vy, this.field.height);
  }

  /** Measured to the other's nearest wrapped image. Discs that only touch do not overlap. */
  overlapping(other: SpaceObject): boolean {
    const reach = this.radius + other.radius;
    const across = gap(this.x, other.x, this.field.width);
    return Math.abs(across) < reach && length(across, gap(this.y, other.y, this.field.height)) < reach;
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
