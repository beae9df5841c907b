/** A number from 0 up to 1 that looks random and depends only on its arguments: decoration with no state to keep. */
export function scatter(a: number, b: number): number {
  let bits = Math.imul(a + 0x632be5ab, 0x9e3779b1) ^ Math.imul(b + 0x7f4a7c15, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x1_0000_0000;
}
