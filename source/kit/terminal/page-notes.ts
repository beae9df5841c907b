// What the app tells a browser's page beside the picture. The page is built from this file too, so it imports nothing.

/** A tone that slides through its pitches, or noise under a filter that does. It dies away over its length. */
export type Sound = readonly [
  wave: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise',
  hertz: readonly number[],
  seconds: number,
  volume: number,
];

/** A touch button. Each thumb has room for two large ones, and above them two small ones. */
export interface PadButton {
  readonly name: string;
  readonly label: string;
  /** What a screen reader calls it. */
  readonly spoken?: string;
  /** The key that it presses. Without one it is hidden. */
  readonly key?: string;
  readonly thumb: 'left' | 'right';
  readonly isSmall?: boolean;
  /** It fills its thumb's room, and in place of pressing its key it reports a direction: see `TouchState`. */
  readonly isStick?: boolean;
  /** A thumb that slides onto it does not press it, because a press by mistake would cost too much. */
  readonly needsTap?: boolean;
  /** It reaches into its neighbour, so that one thumb on the line between them holds both. */
  readonly overlaps?: boolean;
}

/** Each is true for as long as some screen says so. */
export interface PageState {
  /** While the player has the controls of a game that uses touch buttons. */
  readonly pad: readonly PadButton[];
  /** While text is being typed: what it is. */
  readonly typing: string;
  /** The words of a command that comes back to this screen, after a reload or a lost connection. */
  readonly resume: readonly string[];
  /** The words of a command that brings someone else here. */
  readonly share: readonly string[];
}

export type PageNote =
  // The player has asked to share these lines, which end with the ways to run the command of `words`.
  | { readonly type: 'share'; readonly text: string; readonly words: readonly string[] | null }
  | { readonly type: 'state'; readonly state: Partial<PageState> }
  | { readonly type: 'sounds'; readonly sounds: readonly Sound[] };
