import { expect, test } from 'vitest';
import { detectBackground, detectColourDepth, detectGlyphs } from '../../source/kit/terminal/detect.js';

test.each([
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor' }, 'true'],
  [{ TERM: 'xterm-kitty' }, 'true'],
  [{ WT_SESSION: 'id' }, 'true'],
  [{ TERM: 'tmux-256color' }, '256'],
  [{ TERM: 'screen', COLORTERM: 'truecolor', STY: '1.pts' }, '256'],
  [{ TERM: 'screen.xterm-kitty' }, '256'],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', STY: '1.pts' }, '256'],
  [{ TERM: 'screen', COLORTERM: 'truecolor', STY: '1.pts', TMUX: 'outer' }, '256'],
  [{ TERM: 'screen', COLORTERM: 'truecolor', TMUX: 'socket' }, 'true'],
  [{ TERM: 'linux' }, '16'],
  [{ TERM: 'vt100' }, 'none'],
  [{ TERM: 'xterm-kitty', NO_COLOR: '1' }, 'none'],
  [{ TERM: 'xterm-kitty', NO_COLOR: '' }, 'true'],
])('%j has colour depth %s', (env, depth) => expect(detectColourDepth(env)).toBe(depth));

test.each([
  [{ TERM: 'xterm', LANG: 'de_DE.utf8' }, 'braille'],
  [{ TERM: 'xterm' }, 'braille'],
  [{ TERM: 'linux', LANG: 'C.UTF-8' }, 'blocks'],
  [{ TERM: 'xterm', LANG: 'en_US.ISO-8859-1' }, 'ascii'],
  [{ TERM: 'xterm', LANG: 'C.UTF-8', LC_ALL: 'C' }, 'ascii'],
])('%j gets %s', (env, glyphs) => expect(detectGlyphs(env)).toBe(glyphs));

test.each([
  ['0;15', 'light'],
  ['15;default;0', 'dark'],
  [undefined, 'unknown'],
])('COLORFGBG=%s is a %s background', (COLORFGBG, background) =>
  expect(detectBackground({ COLORFGBG })).toBe(background),
);
