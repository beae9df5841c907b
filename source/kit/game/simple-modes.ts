import { type EmptySetup, parseEmptySetup } from '../rules/empty-setup.js';
import { Refusal } from '../rules/refusal.js';
import { type Command, PASS, type Rules } from '../rules/rules.js';
import { counted } from '../rules/text/wording.js';
import { RESIGN, type TurnRules, type TurnState, turnEngine, turnScores } from '../rules/turns.js';
import { type BotApi, builtInPlayers } from './bot-api.js';
import { searcherFor } from './turn-searcher.js';

interface ModeName<Id> extends Pick<Rules, 'title'>, Partial<Pick<Rules, 'rules'>> {
  readonly id: Id;
}

/** The type of a copy. The package's declarations spell it out, and so need none of the game's own types. */
type Copy<Data> = Data extends object ? { -readonly [Key in keyof Data]: Copy<Data[Key]> } : Data;

/** A mode with no settings, whose snapshot is published to bots as it is. */
function modeOf<Snapshot extends object, Id extends string, Action extends object, Options extends object>(
  game: Rules<EmptySetup, Snapshot>,
  command: BotApi<EmptySetup, Snapshot>['command'],
): BotApi<
  EmptySetup,
  Snapshot,
  Id,
  { state: Copy<Snapshot> & object; action: Action; rules: object; options: Options }
> {
  return {
    game,
    command,
    choose: () => ({ setup: {} }),
    rules: () => ({}),
    state: ({ snapshot }) => structuredClone(snapshot) as Copy<Snapshot> & object,
    players: (seed, setup) => builtInPlayers(game, seed, setup),
  };
}

interface TickMode<Snapshot, Id, Key extends string>
  extends ModeName<Id>,
    Pick<Rules<EmptySetup, Snapshot>, 'start' | 'scoreSoFar'> {
  readonly perSecond: number;
  /** The commands by the names that a bot sends, as in `{"key":"left"}`. A bot sends `{}` to hold no key. */
  readonly keys: Readonly<Record<Key, Command>>;
}

/** A solo game of ticks, in which the highest score is the best. It has a daily challenge. */
export function tickMode<Snapshot extends object, Id extends string, Key extends string>({
  perSecond,
  keys,
  ...own
}: TickMode<Snapshot, Id, Key>) {
  const game: Rules<EmptySetup, Snapshot> = {
    rules: 1,
    seats: 1,
    pace: { by: 'tick', perSecond },
    ranking: { best: 'highest', table: () => own.title, format: (score) => counted(score, 'point') },
    parseSetup: (data) => parseEmptySetup(data, own.title),
    ...own,
  };
  const mode = modeOf<Snapshot, Id, { key?: Key }, { daily?: boolean }>(game, ({ key }) => {
    const command = key === undefined ? PASS : new Map(Object.entries<Command>(keys)).get(String(key));
    if (command === undefined) throw new Refusal(`"key" must be one of ${Object.keys(keys).join(', ')}`);
    return command;
  });
  return { ...mode, hasDaily: true, players: () => ({ idle: { choose: () => PASS } }) };
}

/** A game for two who take turns, with built-in bots of each strength. A bot sends its move as `{"move":5}`. */
export function turnMode<Position extends object, Id extends string>({
  id,
  title,
  rules = 1,
  ...own
}: ModeName<Id> & TurnRules<Position>) {
  const searcher = searcherFor(own);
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
      bot: (strength, _setup, seed) => searcher(strength, seed),
      scores: (snapshot) => turnScores(own, snapshot),
    },
    parseSetup: (data) => parseEmptySetup(data, title),
    start: turnEngine(own),
  };
  return modeOf<Position & TurnState, Id, { move: number }, object>(game, ({ move }, { legal }) => {
    if (typeof move === 'number' && legal.includes(move)) return move;
    throw new Refusal(`"move" must be one of ${legal.join(', ')}`);
  });
}
