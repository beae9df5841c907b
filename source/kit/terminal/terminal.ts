import { createStore } from 'zustand/vanilla';
import type { GlyphSet } from '../canvas/glyphs.js';
import { type Background, backgroundLike, coloursOf, type Theme } from '../canvas/theme.js';
import type { Clock } from '../rules/clock.js';
import { makeBase64 } from '../rules/data/base64.js';
import { type ColourDepth, detectBackground, detectColourDepth, detectGlyphs } from './detect.js';
import { Display, type FrameBudget } from './display.js';
import type { InputEvent, KeyboardMode, Reply } from './events.js';
import { Decoder } from './input/decoder.js';
import { Keyboard } from './input/keyboard.js';
import { KeyboardLayout } from './input/layout.js';
import { TopRow } from './input/top-row.js';
import { LastAnswer } from './last-answer.js';
import { Palette } from './palette.js';
import type { Environment, Port, Size } from './port.js';
import { ASK, ENTER, LEAVE, MOUSE, setClipboard, WIPE } from './sequences.js';

export type MouseMode = keyof typeof MOUSE;
export type PlayerEvent = Exclude<InputEvent, Reply>;

/** What is known of a terminal. Some of it is a guess until the terminal has `answered`. */
export interface TerminalState {
  readonly size: Size;
  readonly keyboard: KeyboardMode;
  readonly depth: ColourDepth;
  readonly glyphs: GlyphSet;
  readonly background: Background;
  readonly answered: boolean;
}

interface TerminalOptions {
  readonly port: Port;
  readonly env: Environment;
  readonly clock: Clock;
  readonly budget?: FrameBudget;
  onEvent(event: PlayerEvent): void;
  onError(error: unknown): void;
}

/** What lasts from entering a terminal to leaving it. */
interface Stay {
  readonly keyboard: Keyboard;
  readonly lastAnswer: LastAnswer;
  close(): void;
}

/** Takes a terminal over, learns what it can do, and gives it back as it was found. */
export class Terminal {
  readonly state;
  readonly display: Display;
  private readonly topRow: TopRow;
  private readonly layout: KeyboardLayout;
  private theme: Theme = 'auto';
  private mouse: MouseMode = 'off';
  private stay: Stay | null = null;
  private leaving = Promise.resolve();
  private done = false;

  constructor(private readonly options: TerminalOptions) {
    const { port, env, clock, budget, onError } = options;
    this.topRow = new TopRow(env);
    this.layout = new KeyboardLayout(env);
    this.display = new Display(port, clock, onError, budget);
    this.state = createStore<TerminalState>(() => ({
      size: port.size,
      keyboard: 'presses',
      depth: detectColourDepth(env),
      glyphs: detectGlyphs(env),
      background: detectBackground(env),
      answered: false,
    }));
  }

  enter(): void {
    const { port, clock } = this.options;
    const keyboard = new Keyboard({
      clock,
      write: (text) => port.write(text),
      onMode: (mode) => this.state.setState({ keyboard: mode }),
      onKey: (event) => this.guard(() => this.options.onEvent(event)),
    });
    const decoder = new Decoder(
      clock,
      (event) => this.guard(() => this.hear(event, stay)),
      () => keyboard.sawRecord(),
    );
    const stay: Stay = {
      keyboard,
      lastAnswer: new LastAnswer(clock),
      close() {
        decoder.close();
        closePort();
      },
    };
    const closePort = port.open({
      data: (bytes) => decoder.feed(bytes),
      resize: () => this.repaint({ size: port.size }),
      drain: () => this.display.retry(),
    });
    this.stay = stay;
    // Nothing waits for the answers. A terminal that prints a query it does not know loses it to the first frame.
    port.write(ENTER + MOUSE[this.mouse].on + ASK.kittyKeyboard + ASK.windowsInput + ASK.background + ASK.attributes);
    this.repaint({ size: port.size, keyboard: 'presses' });
  }

  /** Gives the terminal back for good. */
  leave(): Promise<void> {
    this.done = true;
    if (this.stay) this.leaving = this.restore(this.stay);
    return this.leaving;
  }

  /** Gives the terminal back while `errand` runs, as for Ctrl-Z. */
  async stepOutside(errand: () => void): Promise<void> {
    if (!this.stay) return;
    this.leaving = this.restore(this.stay);
    await this.leaving;
    if (this.done) return;
    errand();
    this.enter();
  }

  setLook({ theme, glyphs: wanted }: { readonly theme: Theme; readonly glyphs: GlyphSet | 'auto' }): void {
    const glyphs = wanted === 'auto' ? detectGlyphs(this.options.env) : wanted;
    if (theme === this.theme && glyphs === this.state.getState().glyphs) return;
    this.theme = theme;
    this.repaint({ glyphs });
  }

  setMouse(mode: MouseMode): void {
    if (this.stay && mode !== this.mouse) this.options.port.write(MOUSE[this.mouse].off + MOUSE[mode].on);
    this.mouse = mode;
  }

  copy(text: string): void {
    if (this.stay) this.options.port.write(setClipboard(makeBase64(new TextEncoder().encode(text))));
  }

  repaint(change: Partial<TerminalState> = {}): void {
    this.state.setState(change);
    const { background, depth, glyphs } = this.state.getState();
    if (this.stay) this.display.show(new Palette(coloursOf(this.theme, background), depth), glyphs);
  }

  /** Undoes every mode, then swallows input until the terminal confirms it: no release or reply reaches the shell. */
  private async restore({ keyboard, lastAnswer, close }: Stay): Promise<void> {
    this.stay = null;
    this.display.hide();
    const answered = lastAnswer.wait();
    this.options.port.write(keyboard.close() + MOUSE[this.mouse].off + WIPE + LEAVE + ASK.attributes);
    await answered;
    close();
  }

  private guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.options.onError(error);
    }
  }

  private hear(event: InputEvent, { keyboard, lastAnswer }: Stay): void {
    if (event.type === 'reply' && event.to === 'attributes') lastAnswer.heard();
    if (!this.stay) return;
    if (event.type === 'key' && event.action === 'press') this.display.hurry();
    if (event.type === 'key') keyboard.hear(this.layout.read(this.topRow.read(event)));
    else if (event.type === 'reply') this.learn(event, keyboard);
    else this.options.onEvent(event);
  }

  private learn(reply: Reply, keyboard: Keyboard): void {
    keyboard.learn(reply);
    if (reply.to === 'status') this.display.answered();
    if (reply.to === 'background' && backgroundLike(reply.rgb) !== this.state.getState().background) {
      this.repaint({ background: backgroundLike(reply.rgb) });
    }
    if (reply.to === 'attributes') {
      this.display.pace();
      this.state.setState({ answered: true });
    }
  }
}
