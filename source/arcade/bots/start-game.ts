import { chooseGame } from '../../kit/game/bot-api.js';
import { type Catalogue, modeNamed } from '../../kit/game/catalogue.js';
import { systemClock } from '../../kit/rules/clock.js';
import { isPlainObject } from '../../kit/rules/data/plain-object.js';
import type { Files } from '../../kit/rules/files.js';
import { WrongUsage } from '../../kit/rules/refusal.js';
import { STRENGTHS, type Strength } from '../../kit/rules/rules.js';
import { pickSeed } from '../../kit/rules/seed.js';
import { checkedWholeNumber } from '../../kit/rules/text/whole-number.js';
import { ProgramMatch } from './program-match.js';
import { letBotsMove, SteppedGame } from './stepped-game.js';

/** The library's `start`. Its arguments come from plain JavaScript, so each is checked. */
export function startGame(games: Catalogue, id: unknown, given: unknown, files: Files): SteppedGame {
  if (!isPlainObject(given)) throw new WrongUsage('the options must be an object, as in { seed: "a" }');
  const { players = 1, seat = 0, bots: strength, seed: named, ...options } = given;
  const mode = modeNamed(games, id, Object.keys(options), ({ seats }) =>
    seats > 1 ? ['players', 'seat', 'bots'] : [],
  );
  const count = checkedWholeNumber('players', players, { least: 1, most: mode.game.seats });
  const firstSeat = checkedWholeNumber('seat', seat, { least: 0, most: mode.game.seats - count });
  const asked = { ...options, seed: named === undefined ? undefined : String(named) };
  const { setup, seed = pickSeed(Math.random) } = chooseGame(mode, asked, files, Date.now());
  const own = Array.from({ length: count }, (_, at) => firstSeat + at);
  const names = own.map((_, at) => (count > 1 ? `program ${at + 1}` : 'program'));
  const plan = { mode, seed, setup, names, firstSeat, strength: strengthOption(strength) };
  const { match, bots } = new ProgramMatch(plan, systemClock);
  const table = { mode, match, own, bots };
  letBotsMove(table);
  return new SteppedGame(table);
}

export function strengthOption(value: unknown): Strength | undefined {
  const strength = STRENGTHS.find((each) => each === value);
  if (strength !== value) throw new WrongUsage(`bots must be one of ${STRENGTHS.join(', ')}`);
  return strength;
}
