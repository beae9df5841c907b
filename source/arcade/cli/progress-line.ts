import type { Writable } from 'node:stream';
import type { Clock } from '../../kit/rules/clock.js';

/** Work that is over sooner shows nothing. */
const EVERY_MS = 500;

/** A line on a terminal that says how far long work has come, and is wiped when it ends. A pipe gets none of it. */
export function progressLine(label: string, stream: Writable & { readonly isTTY?: boolean }, clock: Clock) {
  let shownAt = clock.now();
  let width = 0;
  return {
    show(share: number): void {
      if (!stream.isTTY || clock.now() - shownAt < EVERY_MS) return;
      shownAt = clock.now();
      const text = `${label} ${(share * 100).toFixed(1)}%`;
      width = text.length;
      stream.write(`\r${text}`);
    },
    wipe(): void {
      if (width > 0) stream.write(`\r${' '.repeat(width)}\r`);
    },
  };
}
