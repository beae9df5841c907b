import { createStore } from 'zustand/vanilla';
import type { GlyphSet } from '../canvas/glyphs.js';
import { type Background, backgroundLike, coloursOf, type Theme } from '../canvas/theme.js';
import type { Clock } from '../core/clock.js';
import { type ColourDepth, detectBackground, detectColourDepth, detectGlyphs } from './detect.js';
import { Display, type FrameBudget } from './display.js';
import type { InputEvent, KeyboardMode, Reply } from './events.js';
import { Decoder } from './input/decoder.js';
import { TopRow } from './input/top-row.js';
import { Palette } from './palette.js';
import type { Environment, Port, Size } from './port.js';
import { ASK, ENTER, KEYBOARD, LEAVE, MOUSE, WINDOWS_INPUT } from './sequences.js';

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

export interface TerminalOptions {
  readonly port: Port;
  readonly env: Environment;
  readonly clock: Clock;
  readonly budget?: FrameBudget;
  onEvent(event: PlayerEvent): void;
  onError(error: unknown): void;
}

/** How long to wait for a last answer, from a terminal that has given one before and from one that has not. */
const LAST_ANSWER_MS = { known: 1500, silent: 300 };

/** Takes a terminal over, learns what it can do, and gives it back as it was found. */
export class Terminal {
  readonly state;
  readonly display: Display;
  private readonly topRow: TopRow;
  private theme: Theme = 'auto';
  private mouse: MouseMode = 'off';
  private phase: 'outside' | 'inside' = 'outside';
  private leaving = Promise.resolve();
  private done = false;
  private closePort = () => {};
  private answersDue = 0;
  private onAllAnswered = () => {};

  constructor(private readonly options: TerminalOptions) {
    const { port, env, clock, budget, onError } = options;
    this.topRow = new TopRow(env);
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
    const { port, clock, onError } = this.options;
    const decoder = new Decoder(clock, (event) => {
      try {
        this.hear(event);
      } catch (error) {
        onError(error);
      }
    });
    const close = port.open({
      data: (bytes) => decoder.feed(bytes),
      resize: () => this.repaint({ size: port.size }),
      drain: () => this.display.retry(),
    });
    this.closePort = () => {
      decoder.close();
      close();
    };
    this.phase = 'inside';
    this.answersDue = 1;
    // Nothing waits for the answers. A terminal that prints a query it does not know loses it to the first frame.
    port.write(ENTER + MOUSE[this.mouse].on + ASK.kittyKeyboard + ASK.windowsInput + ASK.background + ASK.attributes);
    this.repaint({ size: port.size, keyboard: 'presses' });
  }

  /** Gives the terminal back for good. */
  leave(): Promise<void> {
    this.done = true;
    if (this.phase === 'inside') this.leaving = this.restore();
    return this.leaving;
  }

  /** Gives the terminal back while `errand` runs, as for Ctrl-Z. */
  async stepOutside(errand: () => void): Promise<void> {
    if (this.phase !== 'inside') return;
    this.leaving = this.restore();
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
    if (this.phase === 'inside' && mode !== this.mouse) this.options.port.write(MOUSE[this.mouse].off + MOUSE[mode].on);
    this.mouse = mode;
  }

  repaint(change: Partial<TerminalState> = {}): void {
    this.state.setState(change);
    const { background, depth, glyphs } = this.state.getState();
    if (this.phase === 'inside') this.display.show(new Palette(coloursOf(this.theme, background), depth), glyphs);
  }

  /** Undoes every mode, then swallows input until the terminal confirms it: no release or reply reaches the shell. */
  private async restore(): Promise<void> {
    const { port, clock } = this.options;
    const { keyboard, answered } = this.state.getState();
    this.phase = 'outside';
    this.display.hide();
    this.answersDue++;
    await new Promise<void>((resolve) => {
      const cancel = clock.after(LAST_ANSWER_MS[answered ? 'known' : 'silent'], resolve);
      this.onAllAnswered = () => {
        cancel();
        resolve();
      };
      port.write(KEYBOARD[keyboard].off + MOUSE[this.mouse].off + LEAVE + ASK.attributes);
    });
    this.closePort();
  }

  private hear(event: InputEvent): void {
    if (event.type === 'reply') this.learn(event);
    else if (this.phase === 'inside') this.options.onEvent(event.type === 'key' ? this.topRow.read(event) : event);
  }

  private learn(reply: Reply): void {
    if (reply.to === 'status') this.display.answered();
    if (reply.to === 'kittyKeyboard') this.adoptKeyboard('kitty');
    if (reply.to === 'mode' && reply.mode === WINDOWS_INPUT && reply.supported) this.adoptKeyboard('windows');
    if (reply.to === 'background' && backgroundLike(reply.rgb) !== this.state.getState().background) {
      this.repaint({ background: backgroundLike(reply.rgb) });
    }
    if (reply.to === 'attributes') {
      this.display.pace();
      this.state.setState({ answered: true });
      if (--this.answersDue === 0) this.onAllAnswered();
    }
  }

  private adoptKeyboard(keyboard: KeyboardMode): void {
    if (this.phase !== 'inside' || this.state.getState().keyboard !== 'presses') return;
    this.options.port.write(KEYBOARD[keyboard].on);
    this.state.setState({ keyboard });
  }
}
