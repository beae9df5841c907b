import type { Surface } from '../../../../canvas/surface.js';
import type { Field, Point } from '../../engine/field.js';

/** How the field falls on a surface. Places are scaled to dots first, then shifted by whole dots, so nothing shimmers. */
export class Lens {
  /** Dots to a field unit. */
  readonly scaleX: number;
  readonly scaleY: number;

  /** The whole field is `width` by `height` dots, and its dot (`left`, `top`) is at the surface's corner. */
  constructor(
    readonly surface: Surface,
    field: Field,
    readonly width: number,
    readonly height: number,
    private readonly left = 0,
    private readonly top = 0,
  ) {
    this.scaleX = width / field.width;
    this.scaleY = height / field.height;
  }

  /** From a dot of the field to the surface, by way of the image of it that is nearest the middle. */
  shiftX(dot: number): number {
    return -this.left - this.width * Math.round((dot - this.left - this.surface.width / 2) / this.width);
  }

  shiftY(dot: number): number {
    return -this.top - this.height * Math.round((dot - this.top - this.surface.height / 2) / this.height);
  }

  /** The surface's dot for a place on the field. */
  place({ x, y }: Point): Point {
    const dotX = Math.round(x * this.scaleX);
    const dotY = Math.round(y * this.scaleY);
    return { x: dotX + this.shiftX(dotX), y: dotY + this.shiftY(dotY) };
  }
}
