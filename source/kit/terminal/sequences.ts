export const CSI = '\x1b[';

const set = (...modes: number[]) => modes.map((mode) => `${CSI}?${mode}h`).join('');
const reset = (...modes: number[]) => modes.map((mode) => `${CSI}?${mode}l`).join('');

const [AUTO_WRAP, CURSOR, FOCUS, ALTERNATE_SCREEN, PASTE, SYNCHRONISED] = [7, 25, 1004, 1049, 2004, 2026];
const [MOUSE_CLICKS, MOUSE_MOTION, MOUSE_SGR] = [1000, 1003, 1006];
export const WINDOWS_INPUT = 9001;

const [APPLICATION_KEYPAD, NUMERIC_KEYPAD] = ['\x1b=', '\x1b>'];

const RESET_STYLE = `${CSI}m`;
export const CLEAR = `${RESET_STYLE}${CSI}2J`;

// Without auto-wrap, writing the last cell cannot scroll the screen.
export const ENTER = set(ALTERNATE_SCREEN, FOCUS, PASTE) + reset(CURSOR, AUTO_WRAP) + APPLICATION_KEYPAD;
export const LEAVE = RESET_STYLE + NUMERIC_KEYPAD + reset(FOCUS, PASTE, ALTERNATE_SCREEN) + set(CURSOR, AUTO_WRAP);

/** Sent before leaving, as mosh and GNU screen have no alternate screen to take the picture away with it. */
export const WIPE = `${RESET_STYLE}${CSI}H${CSI}J`;

/** Around a recording, which is played on the viewer's own screen and leaves its last picture there. */
export const RECORDING = {
  start: reset(CURSOR, AUTO_WRAP),
  end: (rows: number) => `${RESET_STYLE}${CSI}${rows};1H${CSI}K${set(CURSOR, AUTO_WRAP)}`,
};

export const BEGIN_FRAME = set(SYNCHRONISED);
export const END_FRAME = reset(SYNCHRONISED);

/** Flags 31: every key as a sequence, with its repeats, release, text and place on a US layout. */
export const KEYBOARD = {
  kitty: { on: `${CSI}>31u`, off: `${CSI}<u` },
  windows: { on: set(WINDOWS_INPUT), off: reset(WINDOWS_INPUT) },
  presses: { on: '', off: '' },
};

/** Those of the flags that promise a release for every key. */
export const KITTY_RELEASES = 2 | 8;

export const MOUSE = {
  off: { on: '', off: '' },
  clicks: { on: set(MOUSE_CLICKS, MOUSE_SGR), off: reset(MOUSE_CLICKS, MOUSE_SGR) },
  motion: { on: set(MOUSE_MOTION, MOUSE_SGR), off: reset(MOUSE_MOTION, MOUSE_SGR) },
};

export const ASK = {
  version: `${CSI}>q`,
  kittyKeyboard: `${CSI}?u`,
  windowsInput: `${CSI}?${WINDOWS_INPUT}$p`,
  background: '\x1b]11;?\x1b\\',
  status: `${CSI}5n`,
  /** Every terminal answers this, and in order, so the answer marks the end of all that came before. */
  attributes: `${CSI}c`,
};

/** Down a row in the same column, which a line feed does not promise. */
export const DOWN = '\x1bD';
export const UP = '\x1bM';
export const LEFT = '\b';
export const style = (parameters: string) => `${CSI}${parameters}m`;

/** OSC 52. A terminal that lacks it, or forbids it, ignores it and says nothing. */
export const setClipboard = (base64: string) => `\x1b]52;c;${base64}\x1b\\`;

export const BELL = '\x07';
