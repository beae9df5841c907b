/**
 * Ticks until a shot of the given speed, fired now from the origin in the best direction, meets a target that is at
 * (x, y) and moves by (vx, vy). Infinity if the target outruns it.
 */
export function interceptTime(x: number, y: number, vx: number, vy: number, speed: number): number {
  const squared = x * x + y * y;
  const closing = -(x * vx + y * vy);
  const divisor = closing + Math.sqrt(closing * closing + (speed * speed - vx * vx - vy * vy) * squared);
  return divisor > 0 ? squared / divisor : Number.POSITIVE_INFINITY;
}
