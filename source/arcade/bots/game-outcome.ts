// Published by `arcade-tui/engine`. Fields may be added, and none is ever changed or removed.

export interface GameOutcome {
  won: boolean;
  /** Points, turns or milliseconds, as the mode counts. Null for an ending that earns none. */
  score: number | null;
  /** In a shared mode: this seat's place, from 1, and how every seat did. */
  place?: number;
  seats?: { seat: number; place: number; score: number; won: boolean }[];
}
