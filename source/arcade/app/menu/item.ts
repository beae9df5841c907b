import type { ReactNode } from 'react';
import type { LoadedGame } from '../app-context.js';

/** A row of the menu, or of one of the lists behind it. */
export interface Item {
  readonly id: string;
  readonly heading: string;
  readonly label: string;
  readonly about: string;
  /** A few words at the right of the label. */
  readonly note?: string;
  /** In place of those, a picture of one row that changes by itself. */
  liveNote?(columns: number): ReactNode;
  /** The game that is shown off while it is marked. */
  readonly cabinet?: LoadedGame;
  /** The key that chooses it from anywhere in its list. */
  readonly digit?: number;
  choose(): void;
  /** Goes to the next or the previous of several that share the row, which Left and Right are then said to do. */
  readonly others?: { readonly are: string; turn(by: 1 | -1): void };
}
