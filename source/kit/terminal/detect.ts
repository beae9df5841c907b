import type { GlyphSet } from '../canvas/glyphs.js';
import type { Background } from '../canvas/theme.js';
import type { Environment } from './port.js';

export type ColourDepth = 'true' | '256' | '16' | 'none';

// Known by name, because SSH passes on TERM but not COLORTERM.
const TRUE_COLOUR_TERMS = /kitty|ghostty|wezterm|alacritty|^foot|contour|-direct/;

/** Whether the terminal can move its cursor, as any screen needs. */
export function canDraw({ TERM }: Environment): boolean {
  return TERM !== 'dumb';
}

/** tmux may go by screen's name too, and each inherits the variable of the other if it runs inside it. */
function isGnuScreen({ TERM = '', STY, TMUX }: Environment): boolean {
  const named = TERM.startsWith('screen');
  return TMUX ? named && Boolean(STY) : named || Boolean(STY);
}

export function detectColourDepth(env: Environment): ColourDepth {
  const { NO_COLOR, COLORTERM = '', TERM = '', WT_SESSION } = env;
  if (NO_COLOR || /^vt\d|-m(ono)?$/.test(TERM)) return 'none';
  if (/truecolor|24bit/.test(COLORTERM) || TRUE_COLOUR_TERMS.test(TERM) || WT_SESSION) {
    // GNU screen hands on the variables of the terminal around it, and garbles true colour.
    return isGnuScreen(env) ? '256' : 'true';
  }
  return TERM.includes('256') ? '256' : '16';
}

export function detectGlyphs({ LC_ALL, LC_CTYPE, LANG, TERM = '' }: Environment): GlyphSet {
  // Windows, containers and many SSH clients name no locale at all, and nearly all of them speak UTF-8.
  const locale = LC_ALL || LC_CTYPE || LANG;
  if ((locale && !/utf-?8/i.test(locale)) || /^vt\d/.test(TERM)) return 'ascii';
  return TERM.startsWith('linux') ? 'blocks' : 'braille';
}

/** A first guess, until the terminal itself answers. */
export function detectBackground({ COLORFGBG, TERM = '' }: Environment): Background {
  const colour = /;(\d+)$/.exec(COLORFGBG ?? '')?.[1];
  if (colour) return colour === '7' || colour === '15' ? 'light' : 'dark';
  return TERM.startsWith('linux') ? 'dark' : 'unknown';
}
