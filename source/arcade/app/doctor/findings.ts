import type { TerminalState } from '../../../kit/terminal/terminal.js';
import { KEYBOARD_MODES } from '../help/keyboard-mode.js';

export interface Finding {
  readonly name: string;
  readonly found: string;
  /** What to do about it, if it is less than the best. */
  readonly fix: string | false;
}

const DEPTHS = { true: 'true colour', '256': '256 colours', '16': '16 colours', none: 'no colour' };

export function findingsOf({ size, keyboard, depth, glyphs, background, answered }: TerminalState): Finding[] {
  return [
    {
      name: 'Size',
      found: `${size.columns}×${size.rows}`,
      fix: (size.columns < 80 || size.rows < 24) && 'Enlarge the window to 80×24 or more.',
    },
    {
      name: 'Keyboard',
      found: KEYBOARD_MODES[keyboard],
      fix: keyboard === 'presses' && 'For exact holds use kitty, with no tmux or the like between.',
    },
    {
      name: 'Colour',
      found: DEPTHS[depth],
      fix:
        depth === 'none'
          ? 'Unset NO_COLOR, and check TERM.'
          : depth !== 'true' && 'If it has more, set COLORTERM=truecolor (not in GNU screen).',
    },
    {
      name: 'Background',
      found: background,
      fix: background === 'unknown' && 'For richer colours, choose the dark or light theme in Settings.',
    },
    {
      name: 'Glyphs',
      found: glyphs,
      fix: glyphs !== 'braille' && 'For finer lines, use a UTF-8 locale and a font with braille.',
    },
    {
      name: 'Replies',
      found: answered ? 'answers queries' : 'none yet',
      fix: !answered && 'A slow link will lag: check what stands between us and the terminal.',
    },
  ];
}
