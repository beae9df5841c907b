/**
 * A seeded stream of random numbers (the sfc32 generator), in 32-bit integer arithmetic that every runtime agrees on.
 * Streams of different names are independent, so that drawing from one never shifts another.
 */
export class Random {
  private a = 0x243f6a88;
  private b = 0x13198a2e;
  private c = 0x299f31d0;
  private counter = 1;

  constructor(seed: string, stream: string) {
    const text = `${stream}\0${seed}`;
    for (let index = 0; index < text.length; index++) {
      this.a ^= Math.imul(text.charCodeAt(index) + 1, 0x9e3779b1);
      this.stir(3);
    }
    this.stir(12);
  }

  /** From 0 up to, but never, 1. */
  next(): number {
    const sum = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 0x1_0000_0000;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  between(low: number, high: number): number {
    return low + this.next() * (high - low);
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new RangeError('nothing to pick from');
    return item;
  }

  private stir(rounds: number): void {
    for (let round = 0; round < rounds; round++) this.next();
  }
}
