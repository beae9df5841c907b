import type { Files } from '../rules/files.js';
import type { MatchState } from '../rules/match.js';
import { WrongUsage } from '../rules/refusal.js';
import { type Bot, type Command, type Rules, STRENGTHS } from '../rules/rules.js';
import { dailySeed, dayAt } from '../rules/seed.js';
import type { Work } from '../rules/work.js';

/** Flags of the command line, or options of the library, which have the same names. */
export interface Options {
  readonly seed?: string;
  readonly daily?: boolean;
  readonly [flag: string]: unknown;
}

export interface Choice<Setup = unknown> {
  readonly setup: Setup;
  /** Given where the setup fixes the seed, as a level's does. */
  readonly seed?: string;
  /** Given where the options add to what the game may see, as a folder of levels does. */
  readonly files?: Files;
  readonly warnings?: readonly string[];
}

/** What a program sees of a mode and sends to it. `options` are those that the library's `start` takes. */
export interface Published {
  state: object;
  action: object;
  rules: object;
  options: object;
}

/**
 * A mode as the command line, the library and bots see it. What it publishes can never change, so it copies each field
 * by name from the engine, which stays free to change.
 */
export interface BotApi<
  Setup = unknown,
  Snapshot = unknown,
  Id extends string = string,
  Types extends Published = Published,
> {
  /** Never set. The library's types are derived from its type. */
  readonly types?: { id: Id; published: Types };
  readonly game: Rules<Setup, Snapshot>;
  readonly hasDaily?: boolean;
  /** Reads the game's own flags, and throws a `Refusal` at any that does not suit. */
  choose(options: Options, files: Files): Choice<Setup>;
  /** Why a person has not yet earned a setup, given their best unaided score in each table. Programs are never asked. */
  whyLocked?(setup: Setup, bests: () => Promise<ReadonlyMap<string, number>>): Promise<string | null>;
  /**
   * Whether a visitor to a server with these files could have been given this game. A client sends its own setup, so a
   * mode needs this if a made-up one could pass for another in a table, or could name a table.
   */
  isOffered?(seed: string, setup: Setup, files: Files): Work<boolean> | boolean;
  /** Every constant that a player needs, as JSON. */
  rules(setup: Setup): Types['rules'];
  /** What a seat sees, as JSON that shares nothing with the engine. */
  state(match: MatchState<Snapshot>, seat: number): Types['state'];
  /** The command for an action, or a `Refusal` that names the field at fault. */
  command(action: Readonly<Record<string, unknown>>, snapshot: Snapshot, seat: number): Command;
  /** The built-in players by name, the best first. */
  players(seed: string, setup: Setup): Readonly<Record<string, Bot<Snapshot>>>;
  /** Whether no action is left, although the rules would let a person take moves back. A program has then lost. */
  isStuck?(snapshot: Snapshot): boolean;
  /** Where perfect play is known, the way to weigh a move against it. */
  loadJudge?(setup: Setup): Promise<MoveJudge<Snapshot> | null>;
}

export interface MoveJudge<Snapshot = unknown> {
  turnsLost(snapshot: Snapshot, command: Command): number;
}

const MAX_SEED_LENGTH = 1000;

/** The setup that the options ask for, and the seed if they name one. `date` says which day's challenge is meant. */
export function chooseGame<Setup>(mode: BotApi<Setup>, options: Options, files: Files, date: number): Choice<Setup> {
  const { seed, daily } = options;
  if (seed && seed.length > MAX_SEED_LENGTH) throw new WrongUsage(`a seed has at most ${MAX_SEED_LENGTH} characters`);
  if (daily && !mode.hasDaily) throw new WrongUsage(`${mode.game.id} has no daily challenge`);
  if (daily && seed !== undefined) throw new WrongUsage('a daily challenge has its own seed');
  const named = daily ? dailySeed(dayAt(date)) : seed;
  const choice = mode.choose({ ...options, seed: named }, files);
  return { ...choice, seed: choice.seed ?? named };
}

/** A shared mode's bots, as its `players`. */
export function builtInPlayers<Setup, Snapshot>({ sharing }: Rules<Setup, Snapshot>, seed: string, setup: Setup) {
  return Object.fromEntries(
    sharing ? STRENGTHS.toReversed().map((each) => [each, sharing.bot(each, setup, seed)]) : [],
  );
}
