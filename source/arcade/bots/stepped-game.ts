import type { BotApi } from '../../kit/game/bot-api.js';
import { deepCopy } from '../../kit/rules/data/deep-copy.js';
import type { Match } from '../../kit/rules/match.js';
import { Refusal, WrongUsage } from '../../kit/rules/refusal.js';
import { replayOf } from '../../kit/rules/replay/replay.js';
import { makeReplay } from '../../kit/rules/replay/replay-file.js';
import { type Bot, type Command, PASS } from '../../kit/rules/rules.js';
import type { GameOutcome } from './game-outcome.js';
import { isOver, outcomeOf, parseCommand } from './program-match.js';

/** A match, and who plays each of its seats. */
export interface Table {
  readonly mode: BotApi;
  readonly match: Match;
  /** The caller's seats, in rising order. */
  readonly own: readonly number[];
  readonly bots: ReadonlyMap<number, Bot>;
}

/** What a seat's built-in bot plays next. They answer at once, as none of these was told to think in slices. */
export function botCommand({ match, bots }: Pick<Table, 'match' | 'bots'>, seat: number): Command {
  const bot = match.awaits(seat) ? bots.get(seat) : undefined;
  return bot ? (bot.choose(match.store.getState().snapshot, seat) as Command) : PASS;
}

/** In a game of turns, plays the built-in bots' moves until the caller has the turn. */
export function letBotsMove(table: Table): void {
  const { mode, match, own } = table;
  while (!isOver(mode, match) && !own.some((seat) => match.awaits(seat))) play(table, new Map());
}

function play(table: Table, own: ReadonlyMap<number, Command>): void {
  const { match } = table;
  const commands = Array.from({ length: match.game.seats }, (_, seat) => own.get(seat) ?? botCommand(table, seat));
  if (!match.play(...commands)) throw new Refusal('a seat that is empty can take no action');
}

/** The library's `Game`. Its insides are private at run time too, as they are free to change. */
export class SteppedGame {
  readonly id: string;
  readonly seed: string;
  readonly seat: number;
  readonly seats: number;
  readonly #table: Table;
  #rules: object | undefined;
  #states: object[] = [];

  constructor(table: Table) {
    this.#table = table;
    this.id = table.mode.game.id;
    this.seed = table.match.seed;
    this.seat = table.own[0] ?? 0;
    this.seats = table.own.length;
  }

  /** Made when first asked for, since a search makes thousands of clones and reads the rules of none. */
  get rules(): object {
    this.#rules ??= this.#table.mode.rules(this.#table.match.setup);
    return this.#rules;
  }

  get steps(): number {
    return this.#table.match.store.getState().steps;
  }

  get state(): object {
    return this.stateOf(this.seat);
  }

  get outcome(): GameOutcome | null {
    const { mode, match } = this.#table;
    return isOver(mode, match) ? outcomeOf(match, this.seat) : null;
  }

  stateOf(seat: number): object {
    const { mode, match, own } = this.#table;
    if (!own.includes(seat)) throw new WrongUsage(`seat ${seat} is not yours`);
    this.#states[seat] ??= mode.state(match.store.getState(), seat);
    return this.#states[seat];
  }

  step(...given: unknown[]): object {
    const { mode, match, own } = this.#table;
    if (isOver(mode, match)) throw new Refusal('the game is over, and takes no more steps');
    const actions = given.flat();
    const alone = actions.length === 1 && match.game.pace.by === 'turn';
    if (actions.length !== this.seats && !alone) {
      const more = match.game.seats > 1 ? '; the option "players" says how many are yours' : '';
      throw new WrongUsage(`step takes an action for each of your seats: ${this.seats}, not ${actions.length}${more}`);
    }
    const { snapshot } = match.store.getState();
    const commands = new Map<number, Command>();
    for (const [at, seat] of own.entries())
      if (match.awaits(seat)) commands.set(seat, parseCommand(mode, actions[alone ? 0 : at], snapshot, seat));
    play(this.#table, commands);
    letBotsMove(this.#table);
    this.#states = [];
    return this.state;
  }

  clone(): SteppedGame {
    const { match, bots } = this.#table;
    return new SteppedGame({ ...this.#table, match: match.clone(), bots: deepCopy(bots) });
  }

  replay(): string {
    return makeReplay(replayOf(this.#table.match));
  }
}
