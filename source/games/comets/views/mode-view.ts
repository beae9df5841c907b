import type { ReactNode } from 'react';
import type { Command, Outcome } from '../../../kit/rules/rules.js';
import type { Size } from '../../../kit/terminal/port.js';
import type { DialogPosition } from '../../../kit/ui/dialog.js';
import type { PlayerRole, ViewProps } from '../../../kit/ui/game-screens.js';
import type { Hint } from '../../../kit/ui/hints.js';
import type { CometsSnapshot } from '../engine/snapshot.js';
import type { Feel } from './flight/feel.js';
import type { ModePicture, Moment } from './picture/mode-picture.js';
import type { Scene } from './picture/scene.js';

/** What the box at a game's end says. */
export interface Result {
  /** What happened, as in "A saucer's shot got you." */
  readonly title: string;
  readonly figures: readonly (readonly [name: string, value: string])[];
  /** Anything more, below the figures. */
  readonly more?: ReactNode;
  /** What to call the next game, in place of "play again". */
  readonly again?: string;
}

export interface OverlayProps<Snapshot extends CometsSnapshot> extends ViewProps<unknown, Snapshot> {
  readonly scene: Scene<Snapshot>;
  /** Given while the mode `asks` and the player has not answered. */
  readonly answer?: ((command: Command) => void) | null;
}

export interface ReadyProps {
  readonly role: PlayerRole;
  /** Where the box keeps clear of the ship. */
  readonly place: DialogPosition;
  /** The hints for auto-fire and the mouse. */
  readonly aids: readonly Hint[];
}

/** All that one mode brings to the Comets screen. These are methods, so that each mode may name its own types. */
export interface ModeView<Snapshot extends CometsSnapshot = CometsSnapshot, Setup = unknown>
  extends ModePicture<Snapshot> {
  readonly feel: Feel;
  /** A player's keys, the most needed first. */
  readonly hints: readonly Hint[];
  /** Its page of help, if not the game's. */
  readonly topic?: string;
  /** Names the setup, on the field's edge. */
  caption?(setup: Setup): string | undefined;
  /** Whether the game waits for an answer, which its `Overlay` gives. A player's clock stops meanwhile. */
  asks?(snapshot: Snapshot): boolean;
  result(moment: Moment<Snapshot>, outcome: Outcome): Result;
  /** What the player has gathered. It is shown before the start, in a pause and at the end, within so much room. */
  Summary?(props: { readonly snapshot: Snapshot; readonly space: Size }): ReactNode;
  /** In place of the usual box before the start. */
  Ready?(props: ReadyProps): ReactNode;
  /** Shown over the field, and under the notices. */
  Overlay?(props: OverlayProps<Snapshot>): ReactNode;
}
