/** All the input there is: one byte per seat per step, whose meaning is the game's own. */
export type Command = number;

/** Help that a player had. An aided game is kept, but marked and left out of the ranks. */
export type Aid = 'coach' | 'undo' | 'autopilot';

export interface Outcome {
  readonly won: boolean;
  /** A whole number, or null for an ending that earns no place in a table. */
  readonly score: number | null;
  /** Aids that the commands themselves show. */
  readonly aids?: readonly Aid[];
}

/** A game in progress. It is deterministic, and knows nothing of terminals, clocks or React. */
export interface Engine<Snapshot> {
  readonly outcome: Outcome | null;
  /** Whether the command is a legal one for the next step. */
  accepts(command: Command, seat: number): boolean;
  /** Takes one accepted command per seat, and is never called once there is an outcome. */
  step(commands: readonly Command[]): void;
  /** All that a player may know, as plain data that later steps do not change. */
  snapshot(): Snapshot;
}

export type Pace = { readonly by: 'turn' } | { readonly by: 'tick'; readonly perSecond: number };

export interface Ranking<Setup> {
  readonly best: 'lowest' | 'highest';
  /** Names the setup for a reader, as in "10 cats, 3×3". Scores compare when the names are equal, so they are stored. */
  table(setup: Setup): string;
  /** A score with its unit, as in "12 turns". */
  format(score: number): string;
}

/** The rules of one mode. A seed, a setup and a log of commands give the same result on any machine. */
export interface Game<Setup = unknown, Snapshot = unknown> {
  /** Stored in replays and scores, as in "comets/classic". */
  readonly id: string;
  readonly title: string;
  /** Goes up whenever the same seed, setup and log could give another result. */
  readonly rules: number;
  readonly seats: number;
  readonly pace: Pace;
  readonly ranking: Ranking<Setup>;
  /** Checks a setup that came from outside as JSON, and throws a `Refusal` that names what is wrong with it. */
  parseSetup(data: unknown): Setup;
  start(seed: string, setup: Setup): Engine<Snapshot>;
}

/** 0 for a game that goes by turns. */
export function ticksPerSecond({ pace }: Pick<Game, 'pace'>): number {
  return pace.by === 'tick' ? pace.perSecond : 0;
}
