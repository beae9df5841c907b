import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from '../../../kit/rules/text/printable.js';
import { BACKSPACE, CTRL_D, CTRL_U, DELETE, ESCAPE, RUB_OUT } from './sequences.js';

const MAX_LINE_LENGTH = 1024;
// An escape sequence that is still missing its last character.
const UNFINISHED_SEQUENCE = /^\x1b(O|\[[ -?]{0,32})?$/;

export interface Edit {
  /** What the player should see. */
  echo: string;
  /** What the app should read. */
  entered: string;
  ended: boolean;
}

/** The little of a terminal driver that line mode needs. A client's terminal is raw, and ours has no driver. */
export class LineEditor {
  private readonly decoder = new TextDecoder();
  private line: string[] = [];
  private sequence = '';
  private previous = '';

  type(bytes: Uint8Array): Edit {
    const edit = { echo: '', entered: '', ended: false };
    for (const key of this.decoder.decode(bytes, { stream: true })) {
      if (!edit.ended && !this.isInSequence(key)) this.press(key, edit);
      this.previous = key;
    }
    return edit;
  }

  /** Gives up the line so far. */
  take(): string {
    return this.line.splice(0).join('');
  }

  private press(key: string, edit: Edit): void {
    if (key === '\r' || (key === '\n' && this.previous !== '\r')) {
      edit.echo += '\r\n';
      edit.entered += `${this.take()}\n`;
    } else if (key === CTRL_D) {
      edit.ended = this.line.length === 0;
      edit.entered += this.take();
    } else if (key === DELETE || key === BACKSPACE || key === CTRL_U) {
      for (const erased of this.line.splice(key === CTRL_U ? 0 : -1)) edit.echo += RUB_OUT.repeat(widthOf(erased));
    } else if (this.line.length < MAX_LINE_LENGTH) {
      const character = key === '\t' ? ' ' : key;
      if (printable(character) !== character) return;
      this.line.push(character);
      edit.echo += character;
    }
  }

  /** Arrow keys and the terminal's own reports are no part of a line. */
  private isInSequence(key: string): boolean {
    const longer = key === ESCAPE ? key : this.sequence + key;
    const finishes = this.sequence.length > 1 && key >= ' ' && key <= '~';
    this.sequence = UNFINISHED_SEQUENCE.test(longer) ? longer : '';
    return finishes || this.sequence !== '';
  }
}

function widthOf(character: string): number {
  return /\p{Mn}/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
}
