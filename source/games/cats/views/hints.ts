import type { Hint } from '../../../ui/hints.js';
import { commonKeys } from '../../../ui/keymap.js';
import type { Square } from '../engine/board.js';
import type { Hand, Phase } from './hand.js';
import { catsKeys } from './keys.js';

interface Situation extends Pick<Hand, 'arrows' | 'coaching'> {
  readonly phase: Phase;
  readonly puzzle: boolean;
  /** Whether a next level follows this one. */
  readonly laddered: boolean;
  readonly aided: boolean;
  readonly last: Square;
}

const { up, down, left, right, confirm } = commonKeys;
const AGAIN: Hint = [confirm, 'play again'];
const RETRY: Hint = [catsKeys.restart, 'retry'];
const GO: Hint = [confirm, 'go'];
const SELECT: Hint = [[left, up, down, right], 'select'];
const KEYPAD_ARROWS: Hint = [catsKeys.arrows, 'arrows are 8 4 6 2'];
const UNDO: Hint = [catsKeys.undo, 'undo'];
const RESTART: Hint = [catsKeys.restart, 'restart'];

/** The keys that matter now, the most needed first: a narrow terminal drops the last. */
export function hintsFor({ phase, puzzle, laddered, aided, last, arrows, coaching }: Situation): Hint[] {
  if (phase === 'idle') return [];
  if (phase === 'typing') return [['0-9', 'number'], GO];
  if (phase === 'won') return puzzle ? [[confirm, laddered ? 'next level' : 'another puzzle'], RETRY] : [AGAIN];
  const coach: Hint = [catsKeys.coach, coaching ? 'hide' : `${puzzle ? 'hint' : 'coach'}${aided ? '' : ' (unranks)'}`];
  const move: Hint = [`1-${last}`, 'dog'];
  const own = puzzle ? [UNDO, RESTART, coach] : [coach];
  const prompt: Hint = [catsKeys.prompt, 'number'];
  return arrows === 'keypad' ? [move, KEYPAD_ARROWS, ...own, prompt] : [move, ...own, SELECT, GO, prompt];
}
