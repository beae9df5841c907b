import { END_FRAME, KEYBOARD, LEAVE, MOUSE } from '../../../kit/terminal/sequences.js';

export const CTRL_C = '\x03';
export const CTRL_D = '\x04';
export const CTRL_U = '\x15';
export const BACKSPACE = '\b';
export const DELETE = '\x7f';
export const ESCAPE = '\x1b';
export const RUB_OUT = '\b \b';

/** What a terminal answers, with nobody at the keys, when asked for its status. */
export const STATUS_OK = '\x1b[0n';

/** The plainest answer to the query for a terminal's attributes. */
export const ATTRIBUTES = '\x1b[?62c';

/** Undoes whatever a full-screen app may have left switched on. */
export const RESCUE =
  END_FRAME + [...Object.values(KEYBOARD), ...Object.values(MOUSE)].map(({ off }) => off).join('') + LEAVE;
