import { createContext, useContext } from 'react';
import type { MatchView } from '../rules/match.js';
import type { Replay } from '../rules/replay/replay.js';
import type { Hint } from './hints.js';
import { keymap } from './keymap.js';

// The id is in players' stored bindings.
export const resultKeys = keymap('chase', {
  ghost: { label: 'Race or hide a ghost', keys: ['g'] },
  replay: { label: 'Watch the replay', keys: ['v'] },
  save: { label: 'Save it as a file', keys: ['o'] },
  name: { label: 'Give your name', keys: ['n'] },
  share: { label: 'Copy a result or a link', keys: ['c'] },
});

/** A run to race. */
export interface Ghost {
  readonly replay: Replay;
  /** Whose, as in "Ada" or "your best". */
  readonly name: string;
  /** Where to find it again, when the race is continued on another day. */
  readonly origin?: { readonly entry: string } | { readonly file: string };
}

/** A score in the table that a game is played for. */
export interface Target {
  readonly name: string;
  readonly score: number;
}

/** What the app knows about a player's game that its match does not, for the game's view to show. */
export interface Rivals {
  /** Best first. */
  readonly targets: readonly Target[];
  /** While one is shown. Its match keeps step with the player's. */
  readonly ghost: { readonly name: string; readonly match: MatchView; readonly lastStep: number } | null;
  /** Once the game is stored: the sentences of `PlayerRole.standing`, one by one. */
  readonly placing: readonly string[];
  /** The app's keys that work just now. */
  readonly hints: readonly Hint[];
}

export const RivalsContext = createContext<Rivals>({
  targets: [],
  ghost: null,
  placing: [],
  hints: [],
});

export const useRivals = (): Rivals => useContext(RivalsContext);
