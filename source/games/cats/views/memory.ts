import { useMemory } from '../../../kit/ui/hooks/use-memory.js';
import { type CatsMode, type CatsSetup, parseSetup } from '../engine/setup.js';

export interface ChosenSetup extends CatsSetup {
  readonly mode: CatsMode;
}

/** What outlasts a game, for as long as the player stays. */
export interface Memory {
  /** A plain terminal sends the same bytes for the arrows and, with NumLock off, for the keypad's 8, 4, 6 and 2. */
  readonly arrows: 'select' | 'keypad';
  /** The choices on the set-up screen. */
  readonly chosen: ChosenSetup;
}

const FRESH: Memory = { arrows: 'select', chosen: { mode: 'clowder', ...parseSetup('clowder', {}) } };

export const useCatsMemory = () => useMemory(FRESH);
