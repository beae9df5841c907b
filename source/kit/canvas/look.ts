import { BACKGROUND_SHIFT, BOLD, INVERSE, type Style, TONE_SHIFT } from './cell.js';
import { type Tone, toneNumber } from './tone.js';

export interface Look {
  readonly tone?: Tone;
  readonly on?: Tone;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export function styleOf({ tone = 'plain', on = 'plain', bold, inverse }: Look): Style {
  const emphasis = (bold ? BOLD : 0) | (inverse ? INVERSE : 0);
  return (toneNumber(tone) << TONE_SHIFT) | (toneNumber(on) << BACKGROUND_SHIFT) | emphasis;
}
