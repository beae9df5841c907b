import type { Folder } from '../../kit/rules/files.js';
import { Refusal } from '../../kit/rules/refusal.js';
import { encodeLike } from '../../kit/rules/text/encoding.js';
import { printable } from '../../kit/rules/text/printable.js';
import { decodeLayout, MAX_LAYOUT_BYTES, parseLayout } from './engine/layout/index.js';
import { type Drawn, LayoutText } from './engine/levels/editing/layout-text.js';

const NEW_FILE = '# size x y vx vy\n';

const same = (a: Uint8Array, b: Uint8Array) => Buffer.compare(a, b) === 0;

/** A layout file that is open for editing. It need not exist yet. Each call may throw a `Refusal`. */
export class LayoutFile {
  readonly text: LayoutText;
  private readonly original: Uint8Array;
  /** As it was last read or written here. */
  private known: Uint8Array | null;

  constructor(
    private readonly folder: Folder,
    readonly path: string,
  ) {
    this.known = this.read();
    if (!this.known) folder.checkWritable(path);
    this.original = this.known ?? Buffer.from(NEW_FILE);
    const text = decodeLayout(this.original, path);
    this.text = new LayoutText(text, path);
    if (!same(encodeLike(this.original, text), this.original)) {
      throw new Refusal(`${printable(path)}: it mixes encodings, and saving would spoil it; save it as UTF-8 first`);
    }
  }

  get exists(): boolean {
    return this.known !== null;
  }

  /** Whether a save would overwrite what someone else has written. */
  hasChanged(): boolean {
    try {
      const now = this.read();
      return now !== null && !(this.known && same(now, this.known));
    } catch (thrown) {
      if (thrown instanceof Refusal) return true;
      throw thrown;
    }
  }

  save(comets: readonly Drawn[]): void {
    const bytes = this.bytesOf(comets);
    // What Classic would refuse, such as a field with no comets, must not replace a file that it takes.
    parseLayout(decodeLayout(bytes, this.path), this.path);
    this.folder.write(this.path, bytes);
    this.known = bytes;
  }

  /** Saves under a free name beside the file, and answers that name. */
  saveCopy(comets: readonly Drawn[]): string {
    const path = this.copyPath(this.copies() + 1);
    this.folder.write(path, this.bytesOf(comets));
    return path;
  }

  /** The latest copy that was left beside the file. */
  lastCopy(): string | null {
    const copies = this.copies();
    return copies > 0 ? this.copyPath(copies) : null;
  }

  private copies(): number {
    let count = 0;
    while (this.folder.has(this.copyPath(count + 1))) count++;
    return count;
  }

  private copyPath(number: number): string {
    return `${this.path}.unsaved${number > 1 ? `-${number}` : ''}`;
  }

  private bytesOf(comets: readonly Drawn[]): Uint8Array {
    return encodeLike(this.original, this.text.with(comets));
  }

  private read(): Uint8Array | null {
    return this.folder.has(this.path) ? this.folder.read(this.path, MAX_LAYOUT_BYTES) : null;
  }
}
