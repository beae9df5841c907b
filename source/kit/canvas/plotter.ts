/** As `Math.round`, but with no branch for the processor to guess wrong, and always a small integer. */
export const nearestDot = (place: number) => Math.floor(place + 0.5) | 0;

/** Whether a point is on the same side of every edge. */
function isInside(xs: readonly number[], ys: readonly number[], x: number, y: number): boolean {
  let least = 0;
  let most = 0;
  for (let to = 0, from = xs.length - 1; to < xs.length; from = to++) {
    const fromX = xs[from] ?? 0;
    const fromY = ys[from] ?? 0;
    const side = ((xs[to] ?? 0) - fromX) * (y - fromY) - ((ys[to] ?? 0) - fromY) * (x - fromX);
    least = Math.min(least, side);
    most = Math.max(most, side);
  }
  return least === 0 || most === 0;
}

/** Whatever can take dots can take lines and circles. */
export abstract class Plotter {
  abstract dot(x: number, y: number): void;

  line(fromX: number, fromY: number, toX: number, toY: number): void {
    const x = nearestDot(fromX);
    const y = nearestDot(fromY);
    const across = nearestDot(toX) - x;
    const down = nearestDot(toY) - y;
    const steps = Math.max(Math.abs(across), Math.abs(down), 1);
    for (let step = 0; step <= steps; step++) this.dot(x + (across * step) / steps, y + (down * step) / steps);
  }

  /** Every dot inside a convex outline, whose corners go round either way. */
  solid(corners: readonly { readonly x: number; readonly y: number }[]): void {
    const xs = corners.map(({ x }) => x);
    const ys = corners.map(({ y }) => y);
    const [left, right, bottom] = [Math.ceil(Math.min(...xs)), Math.max(...xs), Math.max(...ys)];
    for (let y = Math.ceil(Math.min(...ys)); y <= bottom; y++)
      for (let x = left; x <= right; x++) if (isInside(xs, ys, x, y)) this.dot(x, y);
  }

  circle(x: number, y: number, radius: number, dots = Math.ceil(radius * 7)): void {
    for (let dot = 0; dot < dots; dot++) {
      const angle = (dot / dots) * 2 * Math.PI;
      this.dot(x + radius * Math.sin(angle), y + radius * Math.cos(angle));
    }
  }
}
