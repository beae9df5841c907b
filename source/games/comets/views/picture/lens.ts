import { nearestDot } from '../../../../kit/canvas/plotter.js';
import type { Surface } from '../../../../kit/canvas/surface.js';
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
  across(dot: number): number {
    const x = dot - this.left;
    return x >= 0 && x < this.surface.width ? x : nearestImage(x, this.width, this.surface.width);
  }

  down(dot: number): number {
    const y = dot - this.top;
    return y >= 0 && y < this.surface.height ? y : nearestImage(y, this.height, this.surface.height);
  }

  /** The surface's dot for a place on the field. */
  place({ x, y }: Point): Point {
    return { x: this.across(nearestDot(x * this.scaleX)), y: this.down(nearestDot(y * this.scaleY)) };
  }
}

function nearestImage(dot: number, field: number, window: number): number {
  return dot - field * nearestDot((dot - window / 2) / field);
}
