import type { Grid } from '../../kit/canvas/grid.js';
import type { PageNote } from '../../kit/terminal/page-notes.js';
import type { CellLook, Port, PortListener, Size } from '../../kit/terminal/port.js';
import { ASK, BELL, MOUSE } from '../../kit/terminal/sequences.js';
import type { MouseMode } from '../../kit/terminal/terminal.js';
import { kittySequence } from './input/kitty.js';
import type { Screen } from './screen/screen.js';
import { showTheme } from './theme.js';
import type { Touch } from './touch/touch.js';

/** All five flags, and a release as proof of them: the app doubts a mere promise once a held key fails to repeat. */
const KITTY_GRANTED = `\x1b[?31u${kittySequence({ name: 'f12' }, 'release')}`;
const ATTRIBUTES = '\x1b[?62c';

export interface PortWatcher {
  note(note: PageNote): void;
  ring(): void;
  opened(): void;
}

/**
 * The page as the app's terminal. The picture comes as cells. Keys and clicks go as a kitty terminal would send them,
 * so that the app reads all input in one way.
 */
export class PagePort implements Port {
  readonly busy = false;
  mouse: MouseMode = 'off';
  private listener: PortListener | null = null;

  constructor(
    private readonly screen: Screen,
    readonly touch: Touch,
    private readonly watcher: PortWatcher,
  ) {
    screen.onResize = () => this.listener?.resize();
  }

  get size(): Size {
    return this.screen.size;
  }

  get isOpen(): boolean {
    return this.listener !== null;
  }

  open(listener: PortListener): () => void {
    this.listener = listener;
    this.watcher.opened();
    return () => {
      this.listener = null;
    };
  }

  readonly showCells = (frame: Grid, look: CellLook): void => {
    showTheme(look.colours);
    this.screen.show(frame, look);
    this.touch.refresh();
  };

  readonly tellPage = (note: PageNote): void => this.watcher.note(note);

  /** With the picture gone another way, all that is written is modes, queries and the bell. */
  write(output: string | Uint8Array): void {
    const has = (sequence: string) => typeof output === 'string' && output.includes(sequence);
    if (has(MOUSE.clicks.off) || has(MOUSE.motion.off)) this.mouse = 'off';
    if (has(MOUSE.clicks.on) || has(MOUSE.motion.on)) this.mouse = has(MOUSE.clicks.on) ? 'clicks' : 'motion';
    if (has(BELL)) this.watcher.ring();
    queueMicrotask(() => {
      if (has(ASK.kittyKeyboard)) this.type(KITTY_GRANTED);
      if (has(ASK.background)) this.reportBackground();
      if (has(ASK.attributes)) this.type(ATTRIBUTES);
    });
  }

  readonly type = (text: string): void => this.listener?.data(new TextEncoder().encode(text));

  reportBackground(): void {
    // The system's, since the page's own paper may be that of a theme which is about to be turned off.
    const level = matchMedia('(prefers-color-scheme: light)').matches ? 'ff' : '00';
    this.type(`\x1b]11;rgb:${level}/${level}/${level}\x1b\\`);
  }
}
