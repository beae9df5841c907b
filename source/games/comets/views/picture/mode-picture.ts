import type { Outcome } from '../../../../core/game.js';
import type { ShipState } from '../../engine/snapshot.js';
import type { Layer } from './frame.js';
import type { ShipStyle } from './ship.js';
import type { Reading } from './status.js';

/** A match as it stands, seen from one seat. */
export interface Moment<Snapshot> {
  readonly snapshot: Snapshot;
  readonly seat: number;
  /** Of play so far. */
  readonly seconds: number;
  readonly calm: boolean;
}

/** What a mode brings to the picture. */
export interface ModePicture<Snapshot> {
  /** Asked on every frame, and drawn when it changes. */
  status(moment: Moment<Snapshot>): readonly Reading[];
  /** Made once for each scene, so it may keep what it works out. */
  layer?(): Layer<Snapshot>;
  /** The ship that a seat flies, where that is not the snapshot's `ship`. The mode's layer draws it. */
  ownShip?(snapshot: Snapshot, seat: number): ShipState | null;
  /** How a seat's ship, shots and wreck look. The scene draws the snapshot's own `ship` and `shots` as seat 0's. */
  styleOf?(seat: number): ShipStyle;
  /** The large letters at the end, in place of CLEAR! or GAME OVER. */
  ending?(moment: Moment<Snapshot>, outcome: Outcome): { readonly text: string; readonly won: boolean };
}
