import { CSI, DOWN, LEFT, UP } from './sequences.js';

const ZERO = 0x30;
/** More than any one character or number takes. */
const ITEM_BYTES = 8;
/** From this far on, one sequence is no longer than so many backspaces. */
const FAR_LEFT = 4;

/** Spells a frame straight into UTF-8. Joining strings and then encoding them costs several times as much. */
export class ByteWriter {
  private bytes = new Uint8Array(1024);
  length = 0;

  /** What has been written. The writer is then empty. */
  take(): Buffer {
    const taken = Buffer.allocUnsafe(this.length);
    taken.set(this.bytes.subarray(0, this.length));
    this.length = 0;
    return taken;
  }

  ascii(text: string): void {
    const bytes = this.roomFor(text.length);
    const start = this.length;
    for (let at = 0; at < text.length; at++) bytes[start + at] = text.charCodeAt(at);
    this.length += text.length;
  }

  character(codePoint: number): void {
    const bytes = this.roomFor(ITEM_BYTES);
    const more = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    // The first byte has a high bit set for each byte of the character, and the others carry six bits each.
    bytes[this.length++] = more === 0 ? codePoint : (0xff80 >> more) | (codePoint >> (6 * more));
    for (let shift = 6 * (more - 1); shift >= 0; shift -= 6)
      bytes[this.length++] = 0x80 | ((codePoint >> shift) & 0x3f);
  }

  text(text: string): void {
    for (const character of text) this.character(character.codePointAt(0) ?? 0);
  }

  moveTo(column: number, row: number): void {
    this.ascii(CSI);
    this.number(row + 1);
    this.ascii(';');
    this.number(column + 1);
    this.ascii('H');
  }

  /** By at most one row. */
  moveBy(across: number, down: number): void {
    if (down !== 0) this.ascii(down > 0 ? DOWN : UP);
    if (across > 0 || across <= -FAR_LEFT) {
      this.ascii(CSI);
      if (across !== 1) this.number(Math.abs(across));
      this.ascii(across > 0 ? 'C' : 'D');
    } else for (let left = across; left < 0; left++) this.ascii(LEFT);
  }

  private number(value: number): void {
    if (value >= 10) this.number((value / 10) | 0);
    this.roomFor(ITEM_BYTES)[this.length++] = ZERO + (value % 10);
  }

  private roomFor(count: number): Uint8Array {
    return this.length + count > this.bytes.length ? this.grow(count) : this.bytes;
  }

  private grow(count: number): Uint8Array {
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.bytes);
    this.bytes = larger;
    return larger;
  }
}
