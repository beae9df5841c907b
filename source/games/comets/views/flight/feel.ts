import type { Command } from '../../../../kit/rules/rules.js';

/** How a mode's ship answers the controls. */
export interface Feel {
  /** Every key that flies it. */
  readonly keys: Command;
  /** The ticks that a tap lasts on a terminal that reports no releases. */
  readonly turn: number;
  readonly thrust: number;
  readonly shield: number;
  /** The radians that count as aimed at the pointer. */
  readonly aimed: number;
  /** Ticks between the shots of a held key, where the engine would fire on every one. */
  readonly reload?: number;
}
