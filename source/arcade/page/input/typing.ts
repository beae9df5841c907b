import type { Keys } from './keys.js';
import { isCharacter } from './kitty.js';

/** A text box for names and codes, since only a box raises a phone's keyboard or an input method. */
export class Typing {
  private sent: string[] = [];

  constructor(
    private readonly box: HTMLInputElement,
    private readonly keys: Keys,
  ) {
    box.addEventListener('input', () => this.sendChange());
  }

  /** `what` is being typed, or nothing is. */
  show(what: string | undefined): void {
    const { box } = this;
    if (box.hidden === (what === undefined)) return;
    box.hidden = what === undefined;
    box.value = '';
    this.sent = [];
    box.placeholder = box.ariaLabel = what ?? '';
    if (!box.hidden) box.focus();
  }

  /** Whether a key is left to edit the box. */
  takes({ key, target }: KeyboardEvent): boolean {
    return target === this.box && (isCharacter(key) || (key === 'Backspace' && this.box.value !== ''));
  }

  /** A phone's keyboard names no keys and rewrites whole words, so only the text can be trusted. */
  private sendChange(): void {
    const now = [...this.box.value];
    const differs = this.sent.findIndex((character, at) => character !== now[at]);
    const kept = differs < 0 ? this.sent.length : differs;
    for (let left = this.sent.length; left > kept; left--) this.keys.tap({ name: 'backspace' });
    for (const text of now.slice(kept)) this.keys.tap({ name: text, text });
    this.sent = now;
  }
}
