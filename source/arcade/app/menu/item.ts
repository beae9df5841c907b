import type { ReactNode } from 'react';
import type { Hint } from '../../../kit/ui/hints.js';
import type { LoadedGame } from '../load-games.js';

/** A row of the menu, or of one of the lists behind it. */
export interface Item {
  readonly id: string;
  readonly heading: string;
  readonly label: string;
  readonly about: string;
  /** A few words at the right of the label. */
  readonly note?: string;
  /** In place of a note, one that redraws itself. */
  liveNote?(columns: number): ReactNode;
  /** The game that is shown off while the row is marked. */
  readonly game?: LoadedGame;
  /** The key that chooses it from anywhere in its list. */
  readonly digit?: number;
  /** It has nothing to offer now. It stays in the list, so that no other row moves. */
  readonly isDim?: boolean;
  /** A key of its own, which works whichever row is marked. */
  readonly hint?: Hint;
  choose(): void;
  /** For a row that Left and Right turn through several choices. `are` is their hint, and `now` names the present one. */
  readonly others?: { readonly are: string; readonly now?: string; turn(by: 1 | -1): void };
}

const LAST_DIGIT = 9;

export function numbered(items: readonly Item[]): Item[] {
  return items.map((item, index) => ({ ...item, digit: index < LAST_DIGIT ? index + 1 : undefined }));
}
