// What the app tells a browser's page beside the picture. The page is built from this file too, so it imports nothing.

export type Sound =
  | 'beat-low'
  | 'beat-high'
  | 'fire'
  | 'far-fire'
  | 'thrust'
  | 'large-blast'
  | 'medium-blast'
  | 'small-blast'
  | 'ship-lost'
  | 'shield'
  | 'hyperspace'
  | 'saucer'
  | 'sniper'
  | 'reward';

export type PadButton = 'left' | 'right' | 'thrust' | 'fire' | 'shield' | 'hyperspace' | 'pause';

/** Each is true for as long as some screen says so. */
export interface PageState {
  /** While a ship is the player's to fly: the key that each touch control presses. */
  readonly pad: Partial<Record<PadButton, string>>;
  /** While text is being typed: what it is. */
  readonly typing: string;
  /** The words of a command that comes back to this screen, after a reload or a lost connection. */
  readonly resume: readonly string[];
  /** The words of a command that brings someone else here. */
  readonly share: readonly string[];
}

export type PageNote =
  | { readonly type: 'state'; readonly state: Partial<PageState> }
  | { readonly type: 'sounds'; readonly sounds: readonly Sound[] };
