import type { KeyboardMode } from '../../../kit/terminal/events.js';

export const KEYBOARD_MODES: Record<KeyboardMode, string> = {
  kitty: 'kitty protocol, with key releases',
  windows: 'Windows Terminal input, with key releases',
  presses: 'presses only, so a tap nudges and a hold follows key repeat',
};
