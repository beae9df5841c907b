import type { Grid } from '../../../kit/canvas/grid.js';
import type { CellLook, Size } from '../../../kit/terminal/port.js';
import { BUTTON_ROWS } from '../../../kit/terminal/touch-screen.js';
import { element } from '../element.js';
import { CellPainter, type CellSize, FONT, FONT_FAMILY, type PageColours } from './cell-painter.js';
import { TextLayer } from './text-layer.js';

/** The type shrinks until so many cells fit, and grows rather than show more than the most. */
const CELLS = { least: { columns: 44, rows: 24 }, most: { columns: 240, rows: 80 } };
const FONT_PIXELS = { least: 9, usual: 17 };
/** The height of a button that a thumb can hit. */
const THUMB_PIXELS = 44;

/** The app's picture: a grid of cells on a canvas that fills its box. */
export class Screen {
  size: Size = { columns: 0, rows: 0 };
  onResize = () => {};
  private readonly canvas = element<HTMLCanvasElement>('cells');
  private readonly rows = element('rows');
  private readonly text = new TextLayer(this.rows);
  private cell: CellSize = { width: 0, height: 0 };
  private painter: CellPainter | null = null;
  private picture: { readonly frame: Grid; readonly look: CellLook } | null = null;
  private isDue = false;

  /** The font comes first, so that the first picture is not in another. Any will do if it cannot be had. */
  static async open(box: HTMLElement): Promise<Screen> {
    await Promise.allSettled(['', 'bold '].map((weight) => document.fonts.load(`${weight}1em ${FONT_FAMILY}`)));
    return new Screen(box);
  }

  private constructor(private readonly box: HTMLElement) {
    this.fit();
    new ResizeObserver(() => this.fit()).observe(box);
    // Accented letters are fetched when they are first drawn.
    document.fonts.addEventListener('loadingdone', () => this.repaint());
    // A phone may take a hidden page's canvas away.
    this.canvas.addEventListener('contextrestored', () => this.repaint());
    // A phone's keyboard covers the window without resizing it.
    visualViewport?.addEventListener('resize', () => {
      const visible = visualViewport?.scale === 1 ? `${visualViewport.height}px` : '';
      document.body.style.setProperty('--visible', visible);
    });
  }

  get colours(): PageColours {
    const style = getComputedStyle(document.body);
    return { paper: style.getPropertyValue('--paper').trim(), ink: style.getPropertyValue('--ink').trim() };
  }

  /** The frame is drawn when the browser next paints, as it then stands. */
  show(frame: Grid, look: CellLook): void {
    if (frame !== this.picture?.frame || look !== this.picture.look) {
      this.picture = { frame, look };
      this.painter = null;
    }
    this.text.show(frame);
    if (!this.isDue) requestAnimationFrame(this.draw);
    this.isDue = true;
  }

  repaint(): void {
    this.painter = null;
    this.draw();
  }

  /** The cell under a pointer, or the nearest, counted from 1. */
  cellAt({ clientX, clientY }: MouseEvent): { column: number; row: number } {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const along = (share: number, cells: number) => Math.min(cells, Math.max(1, Math.ceil(share * cells)));
    const { columns, rows } = this.size;
    return { column: along((clientX - left) / width, columns), row: along((clientY - top) / height, rows) };
  }

  private readonly draw = (): void => {
    const { picture, canvas } = this;
    const context = canvas.getContext('2d', { alpha: false });
    this.isDue = false;
    if (!picture || !context) return;
    if (!this.painter) {
      this.painter = new CellPainter(context, picture.frame.cells.length, this.cell, picture.look, this.colours);
      this.box.style.background = this.painter.paper;
    }
    this.painter.paint(picture.frame);
  };

  private fit(): void {
    const { clientWidth, clientHeight } = this.box;
    if (clientWidth === 0 || clientHeight === 0) return;
    const sizeFor = ({ columns, rows }: Size) =>
      Math.min(clientWidth / columns / FONT.width, clientHeight / rows / FONT.height);
    const wanted = Math.min(sizeFor(CELLS.least), Math.max(FONT_PIXELS.usual, sizeFor(CELLS.most)));
    // Cells are whole pixels of the device, so that lines join and dots are sharp.
    const ratio = devicePixelRatio;
    const leastHeight = document.body.classList.contains('touch') ? Math.ceil((THUMB_PIXELS * ratio) / BUTTON_ROWS) : 0;
    const width = Math.floor(
      Math.max(FONT_PIXELS.least, wanted, leastHeight / ratio / FONT.height) * FONT.width * ratio,
    );
    const height = Math.max(leastHeight, Math.floor((width / FONT.width) * FONT.height));
    const size = {
      columns: Math.max(1, Math.floor((clientWidth * ratio) / width)),
      rows: Math.max(1, Math.floor((clientHeight * ratio) / height)),
    };
    const isSameCell = width === this.cell.width && height === this.cell.height;
    if (isSameCell && size.columns === this.size.columns && size.rows === this.size.rows) return;
    this.cell = { width, height };
    this.size = size;
    Object.assign(this.canvas, { width: size.columns * width, height: size.rows * height });
    this.canvas.style.width = `${(size.columns * width) / ratio}px`;
    this.rows.style.fontSize = `${width / FONT.width / ratio}px`;
    this.box.style.setProperty('--row', `${height / ratio}px`);
    this.box.style.setProperty('--column', `${width / ratio}px`);
    this.onResize();
    // Sizing a canvas clears it, which would show as a flash.
    queueMicrotask(() => this.repaint());
  }
}
