import { type EmptySetup, parseEmptySetup } from '../rules/empty-setup.js';
import { Random } from '../rules/random.js';
import { Refusal } from '../rules/refusal.js';
import { type Bot, type Command, PASS, type Rules, type Strength } from '../rules/rules.js';
import { counted } from '../rules/text/wording.js';
import { moverOf, RESIGN, type TurnRules, type TurnState, turnEngine, turnScores, turnState } from '../rules/turns.js';
import { finish, type Work } from '../rules/work.js';
import { type BotApi, botsOf } from './bot-api.js';

type ModeName = Pick<Rules, 'id' | 'title'> & Partial<Pick<Rules, 'rules'>>;

/** The size of the tree that a built-in bot searches for one move. Pruning spares it most of these positions. */
const POSITIONS: Readonly<Record<Strength, number>> = { easy: 0, fair: 100, hard: 200_000 };

/** A mode with no settings, whose snapshot is published to bots as it is. */
function modeOf<Snapshot extends object>(
  game: Rules<EmptySetup, Snapshot>,
  command: BotApi<EmptySetup, Snapshot>['command'],
) {
  const mode: BotApi<EmptySetup, Snapshot> = {
    game,
    command,
    choose: () => ({ setup: {} }),
    rules: () => ({}),
    state: ({ snapshot }) => structuredClone(snapshot),
    players: (seed, setup) => botsOf(game, seed, setup),
  };
  return mode;
}

export interface TickMode<Snapshot> extends ModeName, Pick<Rules<EmptySetup, Snapshot>, 'start' | 'scoreSoFar'> {
  readonly perSecond: number;
  /** The commands by the names that a bot sends, as in `{"key":"left"}`. A bot sends `{}` to hold no key. */
  readonly keys: Readonly<Record<string, Command>>;
}

/** A solo game of ticks, in which the highest score is the best. It has a daily challenge. */
export function tickMode<Snapshot extends object>({ perSecond, keys, ...own }: TickMode<Snapshot>) {
  const game: Rules<EmptySetup, Snapshot> = {
    rules: 1,
    seats: 1,
    pace: { by: 'tick', perSecond },
    ranking: { best: 'highest', table: () => own.title, format: (score) => counted(score, 'point') },
    parseSetup: (data) => parseEmptySetup(data, own.title),
    ...own,
  };
  const mode = modeOf(game, ({ key }) => {
    const command = key === undefined ? PASS : new Map(Object.entries(keys)).get(String(key));
    if (command === undefined) throw new Refusal(`"key" must be one of ${Object.keys(keys).join(', ')}`);
    return command;
  });
  return { ...mode, hasDaily: true, players: () => ({ idle: { choose: () => PASS } }) };
}

/** A game for two who take turns, with built-in bots of each strength. A bot sends its move as `{"move":5}`. */
export function turnMode<Position extends object>({ id, title, rules = 1, ...own }: ModeName & TurnRules<Position>) {
  const Searcher = searcherFor(own);
  const game: Rules<EmptySetup, Position & TurnState> = {
    id,
    title,
    rules,
    seats: 2,
    pace: { by: 'turn' },
    ranking: { best: 'highest', table: () => title, format: (score) => counted(score, 'point') },
    sharing: {
      sides: 'rivals',
      fill: 2,
      leave: RESIGN,
      bot: (strength, _setup, seed) => new Searcher(POSITIONS[strength], new Random(seed, 'searcher')),
      scores: (snapshot) => turnScores(own, snapshot),
    },
    parseSetup: (data) => parseEmptySetup(data, title),
    start: turnEngine(own),
  };
  return modeOf(game, ({ move }, { legal }) => {
    if (typeof move === 'number' && legal.includes(move)) return move;
    throw new Refusal(`"move" must be one of ${legal.join(', ')}`);
  });
}

/** Makes bots that play by alpha-beta search, as deep as their budget of positions allows. Of equal moves they take any. */
function searcherFor<Position>(rules: TurnRules<Position>) {
  // Declared here, because a bot that held `rules` in a field could not be copied.
  return class Searcher implements Bot<Position & TurnState> {
    constructor(
      private readonly positions: number,
      private readonly random: Random,
    ) {}

    choose(now: Position & TurnState): Command {
      return finish(this.think(now));
    }

    *think(now: Position & TurnState): Work<Command> {
      const worths: number[] = [];
      for (const move of now.legal) {
        worths.push(this.worth(now, move, this.positions / now.legal.length, -1, 1));
        yield;
      }
      const most = Math.max(...worths);
      return this.random.pick(now.legal.filter((_, index) => worths[index] === most));
    }

    /**
     * To the side that makes the move: 1 for a win, -1 for a loss, and 0 for a draw or for what it cannot see. Only
     * worths between `floor` and `ceiling` are exact.
     */
    private worth(from: Position & TurnState, move: Command, budget: number, floor: number, ceiling: number): number {
      if (budget < 1) return 0;
      const side = moverOf(from);
      const next = turnState(rules, rules.play(from, move, side, this.random), from.turn + 1);
      if (next.ending) return next.ending.winner === 'neither' ? 0 : next.ending.winner === side ? 1 : -1;
      let worth = ceiling;
      for (const reply of next.legal) {
        worth = Math.min(worth, -this.worth(next, reply, (budget - 1) / next.legal.length, -worth, -floor));
        if (worth <= floor) break;
      }
      return worth;
    }
  };
}
