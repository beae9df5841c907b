import type { Session } from '../../../ui/session.js';
import type { Settings } from '../../../ui/settings.js';
import { type CatsMode, type CatsSetup, parseSetup } from '../engine/setup.js';

export interface Order extends CatsSetup {
  readonly mode: CatsMode;
}

/** What outlasts a game, for as long as the player stays. */
export interface Memory {
  /** A plain terminal sends the same bytes for the arrows and, with NumLock off, for the keypad's 8, 4, 6 and 2. */
  readonly arrows: 'select' | 'keypad';
  /** The choices on the set-up screen. */
  readonly order: Order;
}

const FRESH: Memory = { arrows: 'select', order: { mode: 'clowder', ...parseSetup('clowder', {}) } };

export function recall({ remembered }: Settings): Memory {
  // Only `remember` writes under this name.
  return (remembered.cats as Memory | undefined) ?? FRESH;
}

export function remember({ settings, changeSettings }: Session, change: Partial<Memory>): void {
  const now = settings.getState();
  changeSettings({ remembered: { ...now.remembered, cats: { ...recall(now), ...change } } });
}
