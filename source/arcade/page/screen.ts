import { Unicode11Addon } from '@xterm/addon-unicode11';
import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import { allowStyles } from './allow-styles.js';

/** A cell of the font, in ems. */
const CELL = { width: 0.61, height: 1.2 };
/** The type shrinks until so many cells fit, and grows rather than show more than the most. */
const CELLS = { least: { columns: 44, rows: 24 }, most: { columns: 240, rows: 80 } };
const FONT_PIXELS = { least: 9, usual: 17 };

/** xterm.js, filling its box, in the page's colours. */
export class Screen {
  readonly terminal: Terminal;

  /** xterm.js measures its font once, so the font must come first. Any other will do if it cannot be had. */
  static async open(box: HTMLElement): Promise<Screen> {
    await Promise.allSettled([...document.fonts].map((face) => face.load()));
    return new Screen(box);
  }

  private constructor(private readonly box: HTMLElement) {
    allowStyles();
    const terminal = new Terminal({ fontFamily: 'Arcade, Symbols, monospace', scrollback: 0, allowProposedApi: true });
    this.terminal = terminal;
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = '11';
    this.takeColours();
    terminal.open(box);
    // Its text box is kept for copying and pasting, and must not raise a phone's keyboard.
    terminal.attachCustomKeyEventHandler(() => false);
    if (terminal.textarea) Object.assign(terminal.textarea, { readOnly: true, inputMode: 'none' });
    this.tryGraphicsCard();
    this.fit();
    new ResizeObserver(() => this.fit()).observe(box);
    // A phone's keyboard covers the window without resizing it.
    visualViewport?.addEventListener('resize', () => {
      const visible = visualViewport?.scale === 1 ? `${visualViewport.height}px` : '';
      document.body.style.setProperty('--visible', visible);
    });
  }

  /** Answers with the background, as a terminal reports it. */
  takeColours(): string {
    const style = getComputedStyle(document.body);
    const [background = '', foreground, accent] = ['--paper', '--ink', '--accent'].map((name) =>
      style.getPropertyValue(name).trim(),
    );
    this.terminal.options.theme = { background, foreground, cursor: foreground, selectionBackground: `${accent}55` };
    return `\x1b]11;rgb:${background
      .match(/\w\w/g)
      ?.map((pair) => pair + pair)
      .join('/')}\x1b\\`;
  }

  /** The cell under a pointer, or the nearest, counted from 1. */
  cellAt({ clientX, clientY }: MouseEvent): { column: number; row: number } {
    const { left, top, width, height } = this.grid();
    const along = (share: number, cells: number) => Math.min(cells, Math.max(1, Math.ceil(share * cells)));
    const { cols, rows } = this.terminal;
    return { column: along((clientX - left) / width, cols), row: along((clientY - top) / height, rows) };
  }

  private grid(): DOMRect {
    return (this.box.querySelector('.xterm-screen') ?? this.box).getBoundingClientRect();
  }

  private fit(): void {
    const { terminal } = this;
    const { clientWidth: width, clientHeight: height } = this.box;
    const sizeFor = ({ columns, rows }: typeof CELLS.least) =>
      Math.min(width / columns / CELL.width, height / rows / CELL.height);
    const size = Math.min(sizeFor(CELLS.least), Math.max(FONT_PIXELS.usual, sizeFor(CELLS.most)));
    terminal.options.fontSize = Math.max(FONT_PIXELS.least, Math.floor(size));
    const grid = this.grid();
    const [columns, rows] = [(width / grid.width) * terminal.cols, (height / grid.height) * terminal.rows];
    if (Number.isFinite(columns + rows)) terminal.resize(Math.floor(columns), Math.floor(rows));
  }

  /** WebGL that is emulated is slower than the DOM. */
  private tryGraphicsCard(): void {
    if (!document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true })) return;
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => {
      webgl.dispose();
      this.fit();
    });
    try {
      this.terminal.loadAddon(webgl);
    } catch {
      webgl.dispose();
    }
  }
}
