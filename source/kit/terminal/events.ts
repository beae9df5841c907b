export interface KeyEvent {
  readonly type: 'key';
  /**
   * Which key: a character in lower case, whatever Shift and Caps Lock say ("a", "7", "?"), or a name: space, enter,
   * escape, tab, backspace, up, down, left, right, home, end, pageup, pagedown, begin, insert, delete, f1 to f12.
   */
  readonly key: string;
  /** What the key types, as typed, or "" if it types nothing. */
  readonly text: string;
  /** The key in the same place on a US keyboard, where that is known: "w" for AZERTY's "z" or Russian's "ц". */
  readonly place?: string;
  /** Set when a key that meant nothing is offered again, under another reading. */
  readonly reread?: true;
  /** Set when the key is known to be on the numeric keypad: the digit printed on it, NumLock on or off. */
  readonly keypad?: number;
  /** A terminal that reports no releases calls every repeat a press. */
  readonly action: 'press' | 'repeat' | 'release';
  readonly ctrl: boolean;
  readonly alt: boolean;
  readonly shift: boolean;
}

export interface MouseEvent {
  readonly type: 'mouse';
  readonly action: 'press' | 'release' | 'move';
  readonly button: 'left' | 'middle' | 'right' | 'wheelUp' | 'wheelDown' | 'none';
  /** Counted from 0 at the top left. */
  readonly column: number;
  readonly row: number;
}

export interface FocusEvent {
  readonly type: 'focus';
  readonly focused: boolean;
}

/** The start of a pasted text, on one line. None of it comes as keys, so a stray paste plays no move. */
export interface PasteEvent {
  readonly type: 'paste';
  readonly text: string;
}

/** The terminal's answer to one of our queries. */
export type Reply = { readonly type: 'reply' } & (
  | { readonly to: 'attributes' }
  | { readonly to: 'status' }
  | { readonly to: 'version'; readonly name: string }
  | { readonly to: 'kittyKeyboard'; readonly flags: number }
  | { readonly to: 'mode'; readonly mode: number; readonly supported: boolean }
  | { readonly to: 'background'; readonly rgb: number }
);

export type InputEvent = KeyEvent | MouseEvent | FocusEvent | PasteEvent | Reply;

/** How keys reach us. The first two report releases. */
export type KeyboardMode = 'kitty' | 'windows' | 'presses';
