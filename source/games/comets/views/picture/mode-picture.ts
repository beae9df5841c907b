import type { Surface } from '../../../../kit/canvas/surface.js';
import type { Outcome } from '../../../../kit/rules/rules.js';
import type { CometsEvent, ShipState } from '../../engine/snapshot.js';
import type { Effect, Layer } from './frame.js';
import type { FieldLayout } from './layout.js';
import type { Reading } from './status.js';

/** A match as it stands, seen from one seat. */
export interface Moment<Snapshot> {
  readonly snapshot: Snapshot;
  readonly seat: number;
  /** Of play so far. */
  readonly seconds: number;
  readonly calm: boolean;
}

/** Words over the field's edge and beside it. */
export interface MarginPicture<Snapshot> {
  /** What must change before they need painting again. Asked as often as the status is. */
  inputsOf(snapshot: Snapshot): readonly unknown[];
  paint(surface: Surface, layout: FieldLayout, snapshot: Snapshot): void;
}

/** What a mode brings to the picture. */
export interface ModePicture<Snapshot> {
  /** Asked at least ten times a second, and drawn when it changes. */
  status(moment: Moment<Snapshot>): readonly Reading[];
  /** Made once for each scene, so it may keep what it works out. */
  layer?(): Layer<Snapshot>;
  /** Whether so much is going on that comets go without their tails and their spin. */
  isBusy?(snapshot: Snapshot): boolean;
  /** How many things besides comets the player must watch. */
  crowd?(snapshot: Snapshot): number;
  /** Where a gun can fire dozens at once, its shots are dots, which no outline can be taken for. */
  readonly shot?: 'dot';
  readonly margins?: MarginPicture<Snapshot>;
  /** The ship that a seat flies, where there are several. The mode's layer then draws every ship and its shots. */
  ownShip?(snapshot: Snapshot, seat: number): ShipState | null;
  /** What an event looks like, in place of the usual. */
  effectsOf?(event: CometsEvent, salt: number, calm: boolean): readonly Effect[];
  /** The large letters at the end, in place of CLEAR! or GAME OVER. */
  ending?(moment: Moment<Snapshot>, outcome: Outcome): { readonly text: string; readonly won: boolean };
}
