import { type ComponentType, createContext, useContext } from 'react';
import type { Files } from '../core/files.js';
import type { Game } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { Size } from '../terminal/port.js';
import type { Action, Keymap } from './keymap.js';

export interface Start<Setup = unknown> {
  readonly game: Game<Setup>;
  readonly setup: Setup;
  /** Without one, each game gets a new seed. With one, playing again plays the same game. */
  readonly seed?: string;
  readonly autopilot?: boolean;
}

/** Who is in front of a match. */
export type Seat =
  | {
      readonly kind: 'player' | 'autopilot';
      /** Once the game is over and stored, how it ranks, as in "New best!". */
      readonly standing: string | null;
      /** Leaves this game, keeping nothing of an unfinished one, for another like it or for the one given. */
      again(next?: Start): void;
    }
  /** A replay or someone else's game: the view shows it, and sends nothing. */
  | { readonly kind: 'viewer' };

export interface ViewProps<Setup = unknown, Snapshot = unknown> {
  /** It has steps already if the game is being continued. */
  readonly match: Match<Setup, Snapshot>;
  readonly seat: Seat;
}

/** What a game's menu entries and set-up screens can ask of the app. */
export interface Launcher {
  readonly files: Files;
  play(start: Start): void;
  notify(message: string): void;
  /** The seed of today's challenge. */
  dailySeed(): string;
  /** The player's best score in each of a game's tables, aided or not, by the table's name. */
  bests(game: Game): Promise<ReadonlyMap<string, number>>;
}

export interface MenuEntry {
  readonly label: string;
  readonly about: string;
  /** A game to start, or a screen to open first. It may throw a `Refusal`, which the player is shown. */
  choose(launcher: Launcher): Start | ComponentType;
}

/** A page of help, and a set of keys that are live together and so must not clash. */
export interface Topic {
  readonly id: string;
  readonly title: string;
  readonly About: ComponentType;
  readonly keys: Keymap;
  /** The common actions that work alongside `keys`. */
  readonly shares: readonly Action[];
  /** Keys with a meaning that cannot be changed, such as the digits of a keypad board. */
  readonly reserved?: { readonly keys: readonly string[]; readonly does: string };
}

/** A game and all its modes, as the app shows them. */
export interface Cabinet extends Topic {
  /** One line of at most 30 characters. */
  readonly about: string;
  readonly entries: readonly MenuEntry[];
  /** A method, so that a cabinet may name its own setup and snapshot types. */
  View(props: ViewProps): React.ReactNode;
  /** Shows the game off beside the menu, on a canvas of the given size, and soon comes to rest. */
  readonly Attract: ComponentType<Size>;
}

export const LauncherContext = createContext<Launcher | null>(null);

export function useLauncher(): Launcher {
  const launcher = useContext(LauncherContext);
  if (!launcher) throw new Error('a view was rendered outside the app');
  return launcher;
}
