import type { Hint } from '../../../../kit/ui/hints.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import type { Square } from '../../engine/board.js';
import { herded } from '../../engine/move-rule.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';
import { WINNABLE_CATS } from '../../starts.js';
import { catsKeys } from '../keys.js';
import type { Memory } from '../memory.js';
import type { InputState, Phase } from './input-state.js';
import type { Insight } from './insight.js';

/** A game of dice has the same keys throughout. A puzzle's depend on whether it can go on, and back. */
type Stage = 'dice' | 'fresh puzzle' | 'puzzle' | 'stuck puzzle';

export function stageOf({ puzzle, turn, legal }: CatsSnapshot): Stage {
  if (!puzzle) return 'dice';
  return turn === 0 ? 'fresh puzzle' : legal.length > 0 ? 'puzzle' : 'stuck puzzle';
}

type PencilStage = 'away' | 'drawing' | 'stuck' | 'herded';

export function pencilStageOf({ pencil }: InputState, { sketch }: Insight): PencilStage {
  if (!pencil) return 'away';
  return !sketch || sketch.legal.length > 0 ? 'drawing' : herded(sketch.cats) ? 'herded' : 'stuck';
}

interface Situation extends Pick<Memory, 'arrows'> {
  readonly phase: Phase;
  readonly stage: Stage;
  readonly pencil: PencilStage;
  readonly coaching: boolean;
  /** What another try at a solved puzzle is called. */
  readonly retry: string;
  /** Whether the game is too long to win, so that an easier one is offered. */
  readonly longShot: boolean;
  /** What follows a puzzle, as in "next level". */
  readonly sequel: string | undefined;
  readonly last: Square;
}

const { up, down, left, right, confirm } = commonKeys;
const AGAIN: Hint = [confirm, 'play again'];
const GO: Hint = [confirm, 'go'];
export const TYPING_HINTS: Hint[] = [['0-9', 'number'], GO];
const SELECT: Hint = [[left, up, down, right], 'select'];
const KEYPAD_ARROWS: Hint = [catsKeys.arrows, 'arrows are 8 4 6 2'];
const UNDO: Hint = [catsKeys.undo, 'undo'];
const RESTART: Hint = [catsKeys.restart, 'restart'];
const PENCIL: Hint = [catsKeys.pencil, 'pencil'];
const PROMPT: Hint = [catsKeys.prompt, 'number'];

/** The keys that matter now, the most needed first: a narrow terminal drops the last. */
export function hintsFor({ phase, stage, pencil, sequel, retry, last, arrows, coaching, longShot }: Situation): Hint[] {
  if (phase === 'idle') return [];
  if (phase === 'typing') return stage === 'dice' ? TYPING_HINTS : [...TYPING_HINTS, PENCIL];
  if (phase === 'won')
    return sequel
      ? [
          [confirm, sequel],
          [catsKeys.restart, retry],
        ]
      : [AGAIN];
  const move: Hint = [`1-${last}`, 'square'];
  const select = arrows === 'keypad' ? [KEYPAD_ARROWS] : [SELECT, GO];
  const easier: Hint[] = longShot ? [[catsKeys.easier, `try ${WINNABLE_CATS} cats`]] : [];
  const coach: Hint = [catsKeys.coach, coaching ? 'hide' : 'coach'];
  // Whoever has changed the arrows by accident needs the way back more than anything else.
  if (stage === 'dice' && arrows === 'keypad') return [move, KEYPAD_ARROWS, coach, ...easier, PROMPT];
  if (stage === 'dice') return [move, ...easier, coach, PROMPT, ...select];
  const rubOut: Hint[] = [
    [catsKeys.undo, 'rub out'],
    [catsKeys.restart, 'all'],
  ];
  if (pencil === 'herded') return [[confirm, 'play it'], ...rubOut];
  if (pencil === 'stuck') return rubOut;
  if (pencil === 'drawing') return [move, ...rubOut, ...select.slice(0, 1), PENCIL];
  const hint: Hint = [catsKeys.coach, 'hint'];
  if (stage === 'stuck puzzle') return [UNDO, RESTART, hint];
  return stage === 'puzzle'
    ? [UNDO, PENCIL, hint, ...select, RESTART, move, PROMPT]
    : [...select, PENCIL, move, hint, PROMPT];
}
