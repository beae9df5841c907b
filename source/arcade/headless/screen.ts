// The published types of `arcade-tui/testing`. This file imports nothing, so that a user needs no one else's types.

export interface ScreenOptions {
  /** From 1 to 1,000. The default is 80. */
  readonly columns?: number;
  /** From 1 to 1,000. The default is 24. */
  readonly rows?: number;
  /** A `kitty` terminal, the default, reports releases. One of `presses` only repeats a key that is held. */
  readonly keyboard?: 'kitty' | 'presses';
  readonly glyphs?: 'braille' | 'blocks' | 'ascii';
}

/**
 * The running app. Each action resolves when the app has done all that it can without time passing, and rejects if the
 * app has failed.
 *
 * A key is one character, with or without `ctrl+`, or a name: up, down, left, right, enter, escape, space, tab,
 * backspace, begin (the middle of the keypad), home, end, pageup, pagedown.
 */
export interface Screen {
  /** False once the app has quit. Its last picture can still be read. */
  readonly running: boolean;
  /** One line for each row, without colours or trailing spaces. */
  text(): string;
  /** The same lines with their colours, as the escape sequences of a dark terminal with true colour. */
  ansi(): string;
  /** Presses and releases each key in turn. */
  press(...keys: string[]): Promise<void>;
  /** Puts a key down. It repeats as time passes, until it is released or another goes down. */
  hold(key: string): Promise<void>;
  release(key: string): Promise<void>;
  /** Clicks a cell, counted from 0 at the top left. */
  click(column: number, row: number): Promise<void>;
  resize(columns: number, rows: number): Promise<void>;
  /** Lets so many milliseconds pass, up to an hour, without waiting for them. */
  wait(ms: number): Promise<void>;
  close(): Promise<void>;
}

/**
 * Runs a command line, such as `['cats', '--seed', 'a']`, on a terminal of its own. Time stands still, chance is seeded
 * and the database is empty and in memory, so the picture is the same on every machine and day.
 */
export declare function openScreen(argv?: readonly string[], options?: ScreenOptions): Promise<Screen>;
