import type { Work } from './work.js';

/** All the input there is: one byte per seat per step, whose meaning is the game's own. */
export type Command = number;

/** In every game: no key is held, or it is another seat's turn. */
export const PASS: Command = 0;

/**
 * Help that a player had. An aided game is kept, but marked and left out of the ranks. A retry knew the answer.
 * Practice is any attempt at a daily after the first. An unseen game was played on a device, and its server cannot vouch for it.
 */
export type Aid = 'coach' | 'undo' | 'retry' | 'practice' | 'autopilot' | 'unseen';

export interface Outcome {
  readonly won: boolean;
  /** A whole number, or null for an ending that earns no place in a table. */
  readonly score: number | null;
  /** Aids that the commands themselves show. */
  readonly aids?: readonly Aid[];
  /** A few words to stand beside the score in a table, as in "wave 7". */
  readonly detail?: string;
  /** In a shared mode, how everyone did who ever had a seat. `won` and `score` then speak for the first seat. */
  readonly results?: readonly SeatResult[];
}

export const STRENGTHS = ['easy', 'fair', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Who has a seat, as far as the log knows: someone from outside, or a built-in bot of that strength. */
export type PlayerKind = 'player' | Strength;

/** How one player or built-in bot did. A seat that changed hands has several results. */
export interface SeatResult {
  readonly seat: number;
  /** How many steps had been played before the one that seated them. */
  readonly since: number;
  readonly sitter: PlayerKind;
  readonly score: number;
  /** From 1. Equals share a place, as a whole crew does. */
  readonly place: number;
  readonly won: boolean;
  /** Whether they gave up the seat before the end. */
  readonly left: boolean;
}

/** Plays one seat of one match, from what a player sees. */
export interface Bot<Snapshot = unknown> {
  /** A bot that needs time answers with a promise. */
  choose(snapshot: Snapshot, seat: number): Command | Promise<Command>;
  /** The same choice as work that can be paused, if it may take longer than a slice. */
  think?(snapshot: Snapshot, seat: number): Work<Command>;
}

/**
 * Turns predicted snapshots into the ones that a player is shown. A prediction may be wrong, so this is where a game
 * eases corrections in, tells of each event once, and holds back what only the server can say.
 */
export interface Presenter<Snapshot> {
  /** The server has played one more step, or several. */
  confirm(snapshot: Snapshot): void;
  /** The step that was last shown has been predicted again, and came out as `after`. */
  correct(before: Snapshot, after: Snapshot): void;
  /** Called once for each new step of the prediction. */
  show(predicted: Snapshot): Snapshot;
}

/** What a mode for several adds to its rules. Coming and going are commands, so they are in the log. */
export interface Sharing<Setup, Snapshot> {
  /** Whether the seats are rivals or one crew. */
  readonly sides: 'rivals' | 'crew';
  /** Built-in bots keep at least so many seats taken. */
  readonly fill: number;
  /**
   * The command that takes a seat at any step, from whoever had it. Without it every seat is a player's from the start,
   * and none changes hands.
   */
  sit?(sitter: PlayerKind): Command;
  /** The command that gives a seat up, at any step and out of turn too. */
  readonly leave: Command;
  /** A built-in bot, whose random choices come from `seed` alone. */
  bot(strength: Strength, setup: Setup, seed: string): Bot<Snapshot>;
  /** A bot that keeps to the level of the people in the match. The log records it as a fair one. */
  pacingBot?(setup: Setup, seed: string): Bot<Snapshot>;
  /** For one seat of a game of ticks, from a confirmed snapshot on. Without it, predictions are shown as they are. */
  presenter?(confirmed: Snapshot, seat: number): Presenter<Snapshot>;
  /** Each seat's score so far, or null for an empty one. */
  scores(snapshot: Snapshot): readonly (number | null)[];
}

/**
 * A game in progress. It is deterministic, and knows nothing of terminals, clocks or React. No field of it holds a
 * function, however deep, so that `deepCopy` can copy it.
 */
export interface Engine<Snapshot> {
  readonly outcome: Outcome | null;
  /** In a game of turns for several, the seat whose turn it is. The others pass. */
  readonly toMove?: number;
  /** Whether the command is a legal one for the next step. */
  accepts(command: Command, seat: number): boolean;
  /** Takes one accepted command per seat, and is never called once there is an outcome. */
  step(commands: readonly Command[]): void;
  /** All that a player may know, as plain data that later steps do not change. */
  snapshot(): Snapshot;
}

type Pace = { readonly by: 'turn' } | { readonly by: 'tick'; readonly perSecond: number };

export interface Ranking<Setup> {
  readonly best: 'lowest' | 'highest';
  /** Names the setup for a reader, as in "10 cats, 3×3". Scores compare when the names are equal, so they are stored. */
  table(setup: Setup): string;
  /** What to show in place of `table`, such as a level's title. A table keeps the name of its latest game. */
  name?(setup: Setup): string;
  /** All that makes two setups the same, where `table` holds only a short hash of it. Two that collide are kept apart. */
  content?(setup: Setup): string;
  /** Where a mode has several dailies: what follows the date in the seed of this setup's, as in "-hard". */
  dailySuffix?(setup: Setup): string;
  /** The score that cannot be beaten, if there is one. */
  readonly perfect?: number;
  /** A score with its unit, as in "12 turns". */
  format(score: number): string;
}

/** How a mode's answer comes out. Whoever has seen it is unranked on that deal, and a daily's is kept from others. */
export interface Answer<Setup, Snapshot> {
  /** Whether, at this point, the game has named a better move than the player's. */
  isShown(snapshot: Snapshot): boolean;
  /** What games with the same answer have in common, where that is not their seed and table. */
  question?(seed: string, setup: Setup): string;
}

/** The rules of one mode. A seed, a setup and a log of commands give the same result on any machine. */
export interface Rules<Setup = unknown, Snapshot = unknown> {
  /** Stored in replays and scores, as in "comets/classic". */
  readonly id: string;
  readonly title: string;
  /** Goes up whenever the same seed, setup and log could give another result. */
  readonly rules: number;
  readonly seats: number;
  readonly pace: Pace;
  readonly ranking: Ranking<Setup>;
  /** Only where seeing the best moves once is enough to get the best score. */
  readonly answer?: Answer<Setup, Snapshot>;
  /** Only where there is more than one seat. */
  readonly sharing?: Sharing<Setup, Snapshot>;
  /** Checks a setup that came from outside as JSON, and throws a `Refusal` that names what is wrong with it. */
  parseSetup(data: unknown): Setup;
  /**
   * Where `start` is slow: gives a setup of the very same game with the slow part written in, which starts at once.
   * Whoever shares a thread does this first, in slices.
   */
  deal?(seed: string, setup: Setup): Work<Setup>;
  start(seed: string, setup: Setup): Engine<Snapshot>;
  /** In a solo game that scores as it goes, the score for a lobby to show. */
  scoreSoFar?(snapshot: Snapshot): number;
  /** For a mode whose setup can make steps slow: about how many collision tests a log needs, found without playing it. */
  work?(setup: Setup, log: Uint8Array): number;
}

/** 0 for a game that goes by turns. */
export function ticksPerSecond({ pace }: Pick<Rules, 'pace'>): number {
  return pace.by === 'tick' ? pace.perSecond : 0;
}

/** Whether a command takes a seat or gives one up, as opposed to playing in it. */
export function isSeatCommand({ sharing }: Pick<Rules, 'sharing'>, command: Command): boolean {
  if (!sharing || command === PASS) return false;
  if (command === sharing.leave || command === sharing.sit?.('player')) return true;
  return STRENGTHS.some((strength) => command === sharing.sit?.(strength));
}
