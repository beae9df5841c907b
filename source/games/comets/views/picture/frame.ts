import type { ShipState } from '../../engine/snapshot.js';
import type { Lens } from './lens.js';
import type { ShipStyle } from './ship.js';

export interface DrawOptions {
  readonly calm: boolean;
  /** Without braille, a few dots cannot make a shot or a heading, so characters stand in. */
  readonly coarse: boolean;
}

/** What one frame is drawn with. */
export interface Frame extends DrawOptions {
  readonly lens: Lens;
  /** The seat from which the match is seen. */
  readonly seat: number;
  /** Whether so much is on the field that all decoration is left out. */
  readonly crowded: boolean;
  drawShip(ship: ShipState, style?: ShipStyle): void;
}

/** Something that is only seen. It is a function of how far along it is, from 0 to 1, so it needs no updating. */
export interface Effect {
  readonly seconds: number;
  /** Words go down last, where they find room. All else goes down first, under whatever matters. */
  readonly words?: true;
  /** Scores and debris, which are left out in a crowd. */
  readonly givesWay?: true;
  draw(lens: Lens, progress: number): void;
}

/** More to see than comets, the ship and its shots: what a mode adds, or a ghost. */
export interface Layer<Snapshot> {
  /** What the last tick leaves behind. `salt` makes each burst its own. */
  effects?(snapshot: Snapshot, salt: number, calm: boolean): readonly Effect[];
  /** Before the comets and the ship. */
  under?(frame: Frame, snapshot: Snapshot): void;
  /** After them: threats, which must win every cell they share. */
  over?(frame: Frame, snapshot: Snapshot): void;
}
