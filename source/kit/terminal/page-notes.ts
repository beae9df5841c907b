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

/** A line of text to ask for. */
export interface TextQuestion {
  readonly label: string;
  /** What giving the answer does, as in "join". */
  readonly verb: string;
  /** Chooses a phone's keyboard. */
  readonly kind: 'name' | 'code' | 'number';
  /** Sentences above the box. */
  readonly about?: string;
  /** What the box holds at first. */
  readonly text?: string;
  /** What the box is to hold after an edit, so that it never shows what would not be sent. */
  tidy(text: string): string;
  onDone(text: string): void;
  onCancel(): void;
}

/** Something to send a friend. */
export interface Shared {
  /** The words of a command that brings them here. The page makes a link of it. */
  readonly words: readonly string[];
  /** A result, to go before the link. */
  readonly text?: string;
}

/** Each is true for as long as some screen says so. */
export interface PageState {
  /** While the player has the controls of a game that uses touch buttons. */
  readonly pad: readonly PadButton[];
  /** How many screens are open over the first. */
  readonly depth: number;
  /** The words of a command that comes back to this screen, after a reload or a lost connection. */
  readonly resume: readonly string[];
  /** What the page's Share button sends. */
  readonly share: Shared;
}

export type PageNote =
  | { readonly type: 'state'; readonly state: Partial<PageState> }
  /** Null takes the last question away. */
  | { readonly type: 'question'; readonly question: TextQuestion | null }
  | { readonly type: 'share'; readonly shared: Shared }
  | { readonly type: 'sounds'; readonly sounds: readonly Sound[] };
