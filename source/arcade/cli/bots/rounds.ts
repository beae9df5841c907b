import { WrongUsage } from '../../../kit/rules/refusal.js';
import type { Rules } from '../../../kit/rules/rules.js';
import { quoted } from '../../../kit/rules/text/located.js';
import { grouped } from '../../../kit/rules/text/wording.js';
import { drawRound, gameNamed, seedOfRound } from '../../bots/tournament/draw.js';
import type { BotFlags } from './run-bots.js';

/** Every result is kept in memory until the end. */
const MAX_GAMES = 1_000_000;

/** The games that the flags ask for. `isFixed` is for a level or a daily, which has the same seed in every round. */
export function roundsOf({ seats }: Rules, names: readonly string[], seed: string, isFixed: boolean, flags: BotFlags) {
  const only = flags.only === undefined ? undefined : names.indexOf(flags.only.normalize('NFC'));
  if (only === -1) throw new WrongUsage(`--only names ${quoted(flags.only ?? '')}, but no bot is called that`);
  const named = gameNamed(names.length, seats, seed);
  const rounds = named ? 1 : flags.games;
  const fixturesOf = (round: number) =>
    (named ? [named] : drawRound(names.length, seats, isFixed ? seed : seedOfRound(seed, round))).filter(
      ({ table }) => only === undefined || table.includes(only),
    );
  const total = rounds * fixturesOf(0).length;
  if (total === 0) throw new WrongUsage(`${quoted(flags.only ?? '')} does not play in the game ${quoted(seed)}`);
  if (total > MAX_GAMES)
    throw new WrongUsage(`that makes ${grouped(total)} games, and the limit is ${grouped(MAX_GAMES)}; lower --games`);
  return { rounds, fixturesOf, total };
}
