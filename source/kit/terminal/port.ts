import type { GlyphSet } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import type { Colours } from '../canvas/theme.js';
import type { PageNote } from './page-notes.js';
import type { TouchScreen } from './touch-screen.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** How cells are to be drawn. */
export interface CellLook {
  readonly colours: Colours;
  readonly glyphs: GlyphSet;
}

export interface PortListener {
  data(bytes: Uint8Array): void;
  resize(): void;
  /** The port has stopped being busy. */
  drain(): void;
}

/** The far end of a terminal, as raw bytes both ways: a local TTY, an SSH channel or a test's stand-in. */
export interface Port {
  readonly size: Size;
  /** True while earlier output is still waiting to leave. Frames are skipped meanwhile. */
  readonly busy: boolean;
  /** Never blocks, never drops, and does nothing once the far end is gone. */
  write(output: string | Buffer): void;
  /** Only in a browser's page, which draws each frame by itself and is written none. The grid is reused. */
  readonly showCells?: (frame: Grid, look: CellLook) => void;
  /** Only in a browser's page. */
  readonly tellPage?: (note: PageNote) => void;
  /** Only in a browser's page. */
  readonly touch?: TouchScreen;
  /** Starts raw input. The function returned stops it, and leaves the port as it was found. */
  open(listener: PortListener): () => void;
}
