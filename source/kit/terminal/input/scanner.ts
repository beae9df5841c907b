import type { Cancel, Clock } from '../../rules/clock.js';
import { SequenceDeadline } from './sequence-deadline.js';

export interface Sequence {
  readonly kind: 'csi' | 'ss3';
  readonly parameters: string;
  readonly final: string;
}

export type Token =
  | Sequence
  | { readonly kind: 'character'; readonly character: string; readonly alt: boolean }
  /** An OSC, a DCS or the like. Its body starts with the character that opened it. */
  | { readonly kind: 'string'; readonly body: string };

type State =
  | { readonly in: 'ground' | 'escape' }
  /** An ESC was taken for the key, but the rest of its sequence may yet come. */
  | { readonly in: 'afterEscape' }
  | { readonly in: 'lateOpener'; readonly opener: string }
  | { readonly in: 'csi' | 'ss3' | 'string' | 'stringEnd'; readonly body: string }
  | { readonly in: 'oldMouse'; readonly left: number };

const ESC = '\x1b';
const BELL = '\x07';
const CTRL_C = '\x03';
const GROUND: State = { in: 'ground' };
const OPENERS: Readonly<Record<string, 'csi' | 'ss3' | 'string'>> = {
  '[': 'csi',
  O: 'ss3',
  ']': 'string',
  P: 'string',
  X: 'string',
  '^': 'string',
  _: 'string',
};
/** Silence for this long means that a finger typed the last character. */
const KEY_SILENCE_MS = 40;
/** Longer sequences are read to their end and dropped. */
const MAX_BODY_LENGTH = 256;
const OLD_MOUSE_LENGTH = 3;
/** An M may begin an old mouse report, and is left to the slow way. */
const WHOLE_CSI = /^\x1b\[([\d:;]{0,64})([A-LN-Za-z~])$/;

/** Cuts a stream of characters into keys and escape sequences, without asking what they mean. */
export class Scanner {
  private readonly clock: Clock;
  private readonly emit: (token: Token) => void;
  private readonly deadline = new SequenceDeadline();
  private state = GROUND;
  private cancel: Cancel | undefined;

  constructor(clock: Clock, emit: (token: Token) => void) {
    this.clock = clock;
    this.emit = emit;
  }

  feed(text: string): void {
    if (text === '') return;
    // Nearly every read in a game is one whole sequence, which need not be taken a character at a time.
    const whole = this.state.in === 'ground' ? WHOLE_CSI.exec(text) : null;
    if (whole) {
      this.emit({ kind: 'csi', parameters: whole[1] ?? '', final: whole[2] ?? '' });
      return;
    }
    const now = this.clock.now();
    for (const character of text) {
      if (!this.deadline.admits(now)) this.settle(GROUND);
      this.step(character, now);
    }
    this.cancelTimer();
    if (this.state.in === 'escape') this.settleSoon({ in: 'afterEscape' });
    if (this.state.in === 'lateOpener') this.settleSoon(GROUND);
  }

  cancelTimer(): void {
    this.cancel?.();
    this.cancel = undefined;
  }

  private settleSoon(next: State): void {
    this.cancel = this.clock.after(KEY_SILENCE_MS, () => this.settle(next));
  }

  /** Takes a character that might have begun a sequence for a key after all. */
  private settle(next: State): void {
    const state = this.state;
    this.state = next;
    if (state.in === 'escape') this.type(ESC);
    if (state.in === 'lateOpener') this.type(state.opener);
  }

  private step(character: string, now: number): void {
    const state = this.state;
    if (character === ESC) {
      // ESC ESC is rxvt's Alt too, but reading it so would lose an Esc that shares a read with an arrow or a reply.
      this.settle(state.in === 'string' ? { in: 'stringEnd', body: state.body } : { in: 'escape' });
      this.deadline.begin(now);
    } else if (character === CTRL_C) {
      this.settle(GROUND);
      this.type(character);
    } else {
      this.state = GROUND;
      this.continue(state, character);
    }
  }

  private continue(state: State, character: string): void {
    switch (state.in) {
      case 'ground':
        this.type(character);
        break;
      case 'escape':
        this.open(character);
        break;
      case 'afterEscape':
        if (OPENERS[character]) this.state = { in: 'lateOpener', opener: character };
        else this.type(character);
        break;
      case 'lateOpener':
        this.open(state.opener);
        this.step(character, this.clock.now());
        break;
      case 'csi':
      case 'ss3':
        this.continueSequence(state.in, state.body, character);
        break;
      case 'string':
        if (character !== BELL) this.state = { in: 'string', body: grown(state.body, character) };
        else this.emit({ kind: 'string', body: state.body });
        break;
      case 'stringEnd':
        if (character !== '\\') this.open(character);
        else this.emit({ kind: 'string', body: state.body });
        break;
      case 'oldMouse':
        if (state.left > 1) this.state = { in: 'oldMouse', left: state.left - 1 };
        break;
    }
  }

  private open(character: string): void {
    const opened = OPENERS[character];
    if (opened) this.state = { in: opened, body: opened === 'string' ? character : '' };
    else this.emit({ kind: 'character', character, alt: true });
  }

  private continueSequence(kind: Sequence['kind'], body: string, character: string): void {
    if (character < ' ' || character > '~') this.type(character);
    else if (!isFinal(kind, body, character)) this.state = { in: kind, body: grown(body, character) };
    else if (kind === 'csi' && body === '' && character === 'M')
      this.state = { in: 'oldMouse', left: OLD_MOUSE_LENGTH };
    else if (body.length < MAX_BODY_LENGTH) this.emit({ kind, parameters: body, final: character });
  }

  private type(character: string): void {
    this.emit({ kind: 'character', character, alt: false });
  }
}

function grown(body: string, character: string): string {
  return body.length < MAX_BODY_LENGTH ? body + character : body;
}

/** ECMA-48's rule, with the three terminals' habits that break it. */
function isFinal(kind: Sequence['kind'], body: string, character: string): boolean {
  if (kind === 'ss3') return character >= '@' || character === ' '; // xterm's keypad space
  if (character === '[') return body !== ''; // the Linux console's F1 is CSI [ A
  if (character === '$') return /^\d+$/.test(body); // rxvt's Shift-Delete is CSI 3 $
  return character >= '@';
}
