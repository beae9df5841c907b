import type { Grid } from '../../../kit/canvas/grid.js';

const REFRESH_MS = 200;
const BRAILLE = /[\u2800-\u28ff]/g;

/** Replaces only the part that differs, so that a selection beside a moving picture stays. */
function rewrite(node: Text, text: string): void {
  const old = node.data;
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  node.replaceData(head, old.length - head - tail, text.slice(head, text.length - tail));
}

/** The screen's words as invisible text over the canvas, so that they can be selected, searched and read aloud. */
export class TextLayer {
  private latest: Grid | null = null;
  private isResting = false;

  constructor(private readonly box: HTMLElement) {}

  /** Laying out text costs more than drawing it, so this follows a moving picture only a few times a second. */
  show(frame: Grid): void {
    this.latest = frame;
    if (!this.isResting) this.refresh();
  }

  private refresh(): void {
    const { box, latest } = this;
    this.isResting = latest !== null;
    this.latest = null;
    if (!latest) return;
    while (box.children.length > latest.rows) box.lastElementChild?.remove();
    for (const [at, line] of latest.lines().entries()) {
      const row = box.children[at] ?? box.appendChild(document.createElement('div'));
      rewrite((row.firstChild as Text | null) ?? row.appendChild(new Text()), line.replace(BRAILLE, ' ').trimEnd());
    }
    setTimeout(() => this.refresh(), REFRESH_MS);
  }
}
