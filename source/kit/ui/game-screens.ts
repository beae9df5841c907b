import { type ComponentType, createContext, useContext } from 'react';
import type { Cancel } from '../rules/clock.js';
import type { Files } from '../rules/files.js';
import type { MatchView } from '../rules/match.js';
import type { Aid, Command, Rules, Strength } from '../rules/rules.js';
import type { Source } from '../rules/runner.js';
import type { Size } from '../terminal/port.js';
import type { Action, Keymap } from './keymap.js';
import type { Ghost } from './rivals.js';
import type { Option } from './settings.js';

export interface Start<Setup = unknown> {
  readonly game: Rules<Setup>;
  readonly setup: Setup;
  /** Without one, each game gets a new seed. With one, playing again plays the same game. */
  readonly seed?: string;
  /** Makes the source of the first seat, for a game that the player only watches. */
  autopilot?(match: MatchView): Source;
  /** In a shared mode with no room: how many sit at this keyboard, and how strong the bots in the other seats are. */
  readonly people?: number;
  readonly strength?: Strength;
  /** On a server: a room of one's own, in place of the liveliest public one. */
  readonly isPrivate?: boolean;
  /** A try-out, which is neither saved nor ranked. */
  readonly practice?: boolean;
  /** A run of this very game, to race. */
  readonly ghost?: Ghost;
}

/** What a view can do for a player who has a seat, or who has given it to the autopilot. */
export interface PlayerRole {
  readonly kind: 'player' | 'autopilot';
  /** How this game was started. A view changes it to ask `again` for a similar game. */
  readonly start: Start;
  /** The seats played from this terminal: one, unless two share its keyboard. */
  readonly seats: readonly number[];
  /** Whether the match comes from a save. */
  readonly resumed: boolean;
  /** Once the game is over and stored, how it ranks, as in "New best!". */
  readonly standing: string | null;
  /** Plays a turn, if the rules allow it. The seat is the first of `seats` unless it is given. */
  send(command: Command, seat?: number): void;
  /** Has `keys` asked for the seat's command on every tick, until what it returns is called. */
  steer(keys: () => Command, seat?: number): Cancel;
  noteAid(aid: Aid): void;
  /** Starts or stops a game of ticks. It stays stopped while its screen is covered. Null in a room, which never pauses. */
  readonly setRunning: ((running: boolean) => void) | null;
  /** Starts `next`, or else a game like this one. If this game is unfinished, its save is dropped. */
  again(next?: Start): void;
}

/** Who is in front of a match. A viewer has a replay or someone else's game, and can send nothing. */
export type Role = PlayerRole | { readonly kind: 'viewer' };

export const VIEWER: Role = { kind: 'viewer' };

export interface ViewProps<Setup = unknown, Snapshot = unknown> {
  readonly match: MatchView<Setup, Snapshot>;
  readonly role: Role;
}

/** What a game's menu entries and set-up screens can ask of the app. */
export interface Launcher {
  readonly files: Files;
  play(start: Start): void;
  notify(message: string): void;
  /** The seed of today's challenge or, for an entry on the Today card, of the day that is marked there. */
  dailySeed(): string;
  /** The player's best score in each of a game's tables, by the table's key. Aided games count unless it says. */
  bests(game: Rules, only?: 'unaided'): Promise<ReadonlyMap<string, number>>;
  dailies(game: Rules): Promise<Dailies>;
}

export interface Dailies {
  /** Days in a row on which a daily challenge of any game was done, aided or not. */
  readonly streak: number;
  /** The player's result in each of one game's challenges, by its seed. Practice is left out. */
  readonly scores: ReadonlyMap<string, number>;
}

export interface MenuEntry {
  /** A `daily` entry is on the Today card, and any other on its game's page. A `together` one is in the lobby too. */
  readonly shelf?: 'daily' | 'together';
  /** Entries with the same label share a row, and Left and Right turn through them. */
  readonly label: string;
  /** What tells it from the others in its row, in at most 14 characters. */
  readonly variant?: string;
  /** One line of at most 40 characters. */
  readonly about: string;
  /** For a daily: a score in at most 14 characters, where the mode's own wording is not the best for the card. */
  formatScore?(score: number): string;
  /** A few words beside the label, such as "12 of 40". They are asked for each time that the menu comes back. */
  note?(launcher: Launcher): Promise<string | undefined>;
  /**
   * A game to start, or a screen to open first. It may throw a `Refusal`, which the player is shown. On the `daily`
   * and `together` shelves it is also called to learn which game it is, so there it must be quick and change nothing.
   */
  choose(launcher: Launcher): Start | Promise<Start> | ComponentType;
}

/** A page of help, and a set of keys that are live together and so must not clash. */
export interface Topic {
  readonly id: string;
  readonly title: string;
  readonly About: ComponentType;
  /** How it is played by touch. A touch screen shows this first, and no table of keys. */
  readonly byTouch?: string;
  /** Whether it is left out in a browser, which lacks what it describes. */
  readonly needsTerminal?: boolean;
  readonly keys: Keymap;
  /** Its own rows in Settings, under Controls. */
  readonly options?: readonly Option[];
  /** The common actions that work alongside `keys`. */
  readonly shares: readonly Action[];
  /** Keys with a meaning that cannot be changed, such as the digits of a keypad board. */
  readonly reserved?: { readonly keys: readonly string[]; readonly does: string };
}

/** A game's second entry point: its menu entries, its view, its keys and its page of help. */
export interface GameScreens extends Omit<Topic, 'id' | 'title'> {
  /** One line of at most 30 characters. */
  readonly about: string;
  /** Without them, the menu has an entry for each mode and each daily challenge. */
  readonly entries?: readonly MenuEntry[];
  /** For modes that have a page of help and keys of their own. */
  readonly moreTopics?: readonly Topic[];
  /** A method, so that a game may name its own setup and snapshot types. */
  View(props: ViewProps): React.ReactNode;
  /** A result to share, where its title and score would say too little. It must spoil nothing. */
  linesToShare?(match: MatchView): readonly string[] | null;
  /** The same, where only the line of the score needs other words. */
  scoreToShare?(match: MatchView): string | null;
  /** The words after the program's name that play the same solo game, where its mode and seed are not enough. */
  commandToShare?(match: MatchView, files: Files): readonly string[] | null;
  /** Whether its view starts and pauses a game of ticks, with `role.setRunning`. Otherwise the app does. */
  readonly pausesItself?: boolean;
  /** Lists the levels, for a command that names a folder of them. */
  readonly Levels?: ComponentType;
  /** Shows the game off beside the menu, on a canvas of the given size, and soon comes to rest. */
  readonly Attract?: ComponentType<Size>;
  /** Whether nobody can expect to finish a saved game, which Continue then offers last. `setup` is as it was stored. */
  isLongShot?(mode: Rules, setup: unknown): boolean;
}

export const LauncherContext = createContext<Launcher | null>(null);

export function useLauncher(): Launcher {
  const launcher = useContext(LauncherContext);
  if (!launcher) throw new Error('a view was rendered outside the app');
  return launcher;
}
