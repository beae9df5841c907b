import type { Area } from '../canvas/surface.js';
import type { ReadonlyStore } from '../rules/store.js';

/** On a touch screen a button is so many rows of cells high, and the page makes those at least 44 pixels. */
export const BUTTON_ROWS = 3;

/** A button that the page draws by itself, beside the picture. */
export interface BarButton {
  readonly name: string;
  /** Whether it is what Enter does, which makes it stand out. */
  readonly isMain?: boolean;
  /** Without it, this is only a remark, such as "2 watching". */
  press?(): void;
}

/** A screen's buttons beside the picture. */
export interface TouchBars {
  readonly actions: readonly BarButton[];
  /** Back and Help, which keep their places on every screen. */
  readonly waysOut: readonly BarButton[];
}

/** A part of the picture that the page covers with a real button, or with a box that scrolls. */
export interface TouchTarget {
  /** The same for as long as the target is on the screen. */
  readonly id: number;
  /** What a screen reader calls it. */
  readonly name: string;
  /** In cells of the screen. Within a box that scrolls, it may reach outside that box. */
  readonly area: Area;
  /** The id of the scrolling box that it is in. */
  readonly within?: number;
  /** Whether it is the marked row, the open tab or the selected square. */
  readonly isCurrent?: boolean;
  /** Whether it keeps to its cells even if they are small, because it has neighbours on every side. */
  readonly isExact?: boolean;
  press?(): void;
  readonly scroll?: Scroll;
}

/** In rows of cells. */
export interface Scroll {
  /** The height of all that there is to see. */
  readonly rows: number;
  /** The first row in view. */
  readonly top: number;
  moveTo(top: number): void;
}

export interface TouchLayout extends TouchBars {
  readonly targets: readonly TouchTarget[];
}

export interface TouchState {
  /** Whether the player uses fingers, and not a mouse. */
  readonly isInUse: boolean;
  /** Where the pad's stick points, `y` being down. Both are 0 in its middle, and it is null while no thumb is on it. */
  readonly stick: { readonly x: number; readonly y: number } | null;
}

/** What a browser's page offers to fingers. */
export interface TouchScreen {
  /** It also tells its listeners of every touch, which may be the only sign that a player is still there. */
  readonly store: ReadonlyStore<TouchState>;
  /** Says that the buttons have changed. The page calls `read` when it next paints, by which time Ink has placed them. */
  show(read: () => TouchLayout): void;
}
