import { keymap } from '../../../kit/ui/keymap.js';

export const catsKeys = keymap('cats', {
  coach: { label: 'Coach or hint', keys: ['h'] },
  prompt: { label: 'Type a number', keys: [':'] },
  pencil: { label: 'Pencil a move', keys: ['space'] },
  undo: { label: 'Undo in a puzzle', keys: ['u', 'backspace'] },
  restart: { label: 'Restart a puzzle', keys: ['r'] },
  easier: { label: 'Classic, fewer cats', keys: ['<'] },
  arrows: { label: 'Arrows as keypad', keys: ['k'] },
});

/** The keypad's digits by the names that they send with NumLock off. */
export const NUMLOCK_OFF: ReadonlyMap<string, number> = new Map(
  ['end', 'down', 'pagedown', 'left', 'begin', 'right', 'home', 'up', 'pageup'].map((key, index) => [key, index + 1]),
);
