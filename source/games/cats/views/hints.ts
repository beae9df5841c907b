import type { Hint } from '../../../ui/hints.js';
import { commonKeys } from '../../../ui/keymap.js';
import type { Square } from '../engine/board.js';
import type { CatsSnapshot } from '../engine/snapshot.js';
import type { Hand, Phase } from './hand.js';
import { catsKeys } from './keys.js';
import type { Memory } from './memory.js';

/** A game of dice has the same keys throughout. A puzzle's depend on whether it can go on, and back. */
type Stage = 'dice' | 'fresh puzzle' | 'puzzle' | 'stuck puzzle';

export function stageOf({ puzzle, turn, legal }: CatsSnapshot): Stage {
  if (!puzzle) return 'dice';
  return turn === 0 ? 'fresh puzzle' : legal.length > 0 ? 'puzzle' : 'stuck puzzle';
}

interface Situation extends Pick<Hand, 'coaching'>, Pick<Memory, 'arrows'> {
  readonly phase: Phase;
  readonly stage: Stage;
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
const FIRST_UNDO: Hint = [[catsKeys.undo, catsKeys.restart], 'undo/restart (unranks)'];

/** The keys that matter now, the most needed first: a narrow terminal drops the last. */
export function hintsFor({ phase, stage, laddered, aided, last, arrows, coaching }: Situation): Hint[] {
  const puzzle = stage !== 'dice';
  if (phase === 'idle') return [];
  if (phase === 'typing') return [['0-9', 'number'], GO];
  if (phase === 'won') return puzzle ? [[confirm, laddered ? 'next level' : 'another puzzle'], RETRY] : [AGAIN];
  const coach: Hint = [catsKeys.coach, coaching ? 'hide' : `${puzzle ? 'hint' : 'coach'}${aided ? '' : ' (unranks)'}`];
  const move: Hint = [`1-${last}`, 'square'];
  const back = aided ? [UNDO, RESTART] : [FIRST_UNDO];
  if (stage === 'stuck puzzle') return [...back, coach];
  const own = stage === 'puzzle' ? [...back, coach] : [coach];
  const prompt: Hint = [catsKeys.prompt, 'number'];
  return arrows === 'keypad' ? [move, KEYPAD_ARROWS, ...own, prompt] : [move, ...own, SELECT, GO, prompt];
}
