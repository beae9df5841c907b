import { coloursOf } from '../../kit/canvas/theme.js';
import type { Cancel, Clock } from '../../kit/rules/clock.js';
import type { KeyEvent } from '../../kit/terminal/events.js';
import { Palette } from '../../kit/terminal/palette.js';
import { pictureText } from '../../kit/terminal/picture-text.js';
import type { Port, PortListener, Size } from '../../kit/terminal/port.js';
import type { MouseMode } from '../../kit/terminal/terminal.js';
import type { Observed } from '../app/run-app.js';
import { bytesOf } from './keys.js';

const REPEAT_MS = { first: 500, next: 33 };
const HEARD = /\x1b\[(\?u|>\d+u|<u|c|5n|\?100[03][hl])|\x1b\](11;\?)/g;
const ANSWERS: Readonly<Record<string, string>> = {
  c: '\x1b[?62c',
  '5n': '\x1b[0n',
  '11;?': '\x1b]11;rgb:0000/0000/0000\x1b\\',
};
const MOUSE_MODES: Readonly<Record<string, MouseMode>> = { '?1000h': 'clicks', '?1003h': 'motion' };

/** A dark terminal with no window. It answers queries and sends keys as bytes; its picture is the compositor's. */
export class VirtualTerminal implements Port {
  readonly env = { TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8' };
  readonly busy = false;
  mouse: MouseMode = 'off';
  app: Observed | undefined;
  /** Resolves when an app has drawn on it. */
  readonly shown: Promise<void>;
  private show = () => {};
  private listener: PortListener | undefined;
  private kittyFlags = 0;
  private answers = '';
  private repeating: { readonly key: string; readonly cancel: Cancel } | undefined;

  constructor(
    public size: Size,
    private readonly keyboard: 'kitty' | 'presses',
    private readonly clock: Clock,
  ) {
    this.shown = new Promise((resolve) => {
      this.show = resolve;
    });
  }

  observe(app: Observed): void {
    this.app = app;
    this.show();
  }

  open(listener: PortListener): () => void {
    this.listener = listener;
    return () => {
      this.listener = undefined;
      this.repeating?.cancel();
    };
  }

  write(output: string | Buffer): void {
    for (const [, csi, osc = ''] of String(output).matchAll(HEARD)) this.answers += this.obey(csi ?? osc);
    // Not by `queueMicrotask`, which Jest's fake timers replace.
    if (this.answers) void Promise.resolve().then(() => this.send(''));
  }

  /** Sends bytes, behind any answers that are due. */
  send(bytes: string): void {
    const all = this.answers + bytes;
    this.answers = '';
    if (all) this.listener?.data(Buffer.from(all));
  }

  hold(key: string): void {
    const repeatIn = (ms: number) => {
      const cancel = this.clock.after(ms, () => {
        repeatIn(REPEAT_MS.next);
        this.stroke(key, 'repeat');
      });
      this.repeating = { key, cancel };
    };
    this.stroke(key, 'press');
    this.repeating?.cancel();
    repeatIn(REPEAT_MS.first);
  }

  release(key: string): void {
    if (this.repeating?.key === key) this.repeating.cancel();
    this.stroke(key, 'release');
  }

  press(key: string): void {
    this.hold(key);
    this.release(key);
  }

  click(column: number, row: number): void {
    for (const final of 'Mm') if (this.mouse !== 'off') this.send(`\x1b[<0;${column + 1};${row + 1}${final}`);
  }

  resize(size: Size): void {
    this.size = size;
    this.listener?.resize();
  }

  text({ coloured = false } = {}): string {
    if (!this.app) return '';
    const { ink, display, session } = this.app;
    ink.act(() => {});
    const { glyphs, background, depth } = session.terminal.getState();
    const colours = coloursOf(session.settings.getState().theme, background);
    return pictureText(display.picture(), glyphs, coloured ? new Palette(colours, depth) : undefined);
  }

  private stroke(key: string, action: KeyEvent['action']): void {
    this.send(bytesOf(key, action, this.kittyFlags > 0));
  }

  /** Sets a mode, or answers a query. */
  private obey(sequence: string): string {
    if (sequence.startsWith('?100')) this.mouse = MOUSE_MODES[sequence] ?? 'off';
    if (sequence.endsWith('u') && this.keyboard === 'kitty') {
      if (sequence === '?u') return `\x1b[?${this.kittyFlags}u`;
      this.kittyFlags = Number(sequence.slice(1, -1));
    }
    return ANSWERS[sequence] ?? '';
  }
}
