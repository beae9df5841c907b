import { chooseGame } from '../../kit/game/bot-api.js';
import { type Catalogue, modeNamed } from '../../kit/game/catalogue.js';
import { systemClock } from '../../kit/rules/clock.js';
import type { Files } from '../../kit/rules/files.js';
import { isPlainObject } from '../../kit/rules/plain-object.js';
import { Refusal, WrongUsage } from '../../kit/rules/refusal.js';
import { replayOf } from '../../kit/rules/replay/replay.js';
import { makeReplay } from '../../kit/rules/replay/replay-file.js';
import { PASS, STRENGTHS } from '../../kit/rules/rules.js';
import { pickSeed } from '../../kit/rules/seed.js';
import { parseWholeNumber, wholeNumberInWords } from '../../kit/rules/text/whole-number.js';
import type { GameOutcome } from './api.js';
import { commandOf, type Entry, ProgramMatch } from './program-match.js';

/** A game that its caller steps: what `start` gives. Its insides are private at run time too, as they are free to change. */
export class SteppedGame {
  readonly id: string;
  readonly seed: string;
  readonly rules: object;
  readonly seats: number;
  readonly #played: ProgramMatch;
  #states: object[] = [];

  constructor(games: Catalogue, id: unknown, options: unknown, files: Files) {
    const entry = entryOf(games, id, options, files);
    this.#played = new ProgramMatch(entry, systemClock);
    this.id = entry.mode.game.id;
    this.seed = entry.seed;
    this.rules = entry.mode.rules(entry.setup);
    this.seats = entry.names.length;
    this.#letBotsMove();
  }

  get steps(): number {
    return this.#played.steps;
  }

  get state(): object {
    return this.stateOf(0);
  }

  get outcome(): GameOutcome | null {
    return this.#played.isOver ? this.#played.outcomeOf(0) : null;
  }

  stateOf(seat: number): object {
    const { mode, match } = this.#played;
    if (!(Number.isInteger(seat) && seat >= 0 && seat < this.seats)) throw new WrongUsage(`seat ${seat} is not yours`);
    this.#states[seat] ??= mode.state(match.store.getState(), seat);
    return this.#states[seat];
  }

  step(...given: unknown[]): object {
    const { mode, match, runner } = this.#played;
    if (this.#played.isOver) throw new Refusal('the game is over, and takes no more steps');
    const actions = given.flat();
    const alone = actions.length === 1 && match.game.pace.by === 'turn';
    if (actions.length !== this.seats && !alone) {
      const more = match.game.seats > 1 ? '; the option "players" says how many are yours' : '';
      throw new WrongUsage(`step takes an action for each of your seats: ${this.seats}, not ${actions.length}${more}`);
    }
    const { snapshot } = match.store.getState();
    const commands = Array.from({ length: this.seats }, (_, seat) =>
      match.awaits(seat) ? commandOf(mode, actions[alone ? 0 : seat], snapshot, seat) : PASS,
    );
    for (const [seat, command] of commands.entries()) runner.setSource(seat, () => command);
    void runner.step();
    this.#letBotsMove();
    this.#states = [];
    return this.state;
  }

  replay(): string {
    return makeReplay(replayOf(this.#played.match));
  }

  #letBotsMove(): void {
    const { match, runner } = this.#played;
    if (match.game.pace.by === 'tick') return;
    for (let seat = 0; seat < this.seats; seat++) runner.setSource(seat, null);
    while (runner.step() === true);
  }
}

function entryOf(games: Catalogue, id: unknown, given: unknown, files: Files): Entry {
  if (!isPlainObject(given)) throw new WrongUsage('the options must be an object, as in { seed: "a" }');
  const { players = 1, bots, seed: named, ...options } = given;
  const mode = modeNamed(games, id, Object.keys(options));
  const range = { least: 1, most: mode.game.seats };
  const seats = parseWholeNumber(players, range);
  if (seats === null) throw new WrongUsage(`players must be ${wholeNumberInWords(range)}`);
  const strength = STRENGTHS.find((each) => each === bots);
  if (strength !== bots) throw new WrongUsage(`bots must be one of ${STRENGTHS.join(', ')}`);
  const asked = { ...options, seed: named === undefined ? undefined : String(named) };
  const { setup, seed = pickSeed(Math.random) } = chooseGame(mode, asked, files, Date.now());
  const names = Array.from({ length: seats }, (_, seat) => (seats > 1 ? `program ${seat + 1}` : 'program'));
  return { mode, seed, setup, names, strength };
}
