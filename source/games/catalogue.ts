import type { BotApi } from '../kit/game/bot-api.js';
import { type Game, nameOfFlag } from '../kit/game/game.js';
import { WrongUsage } from '../kit/rules/refusal.js';
import type { Rules } from '../kit/rules/rules.js';
import { printable } from '../kit/rules/text/printable.js';
import { cats } from './cats/index.js';
import { comets } from './comets/index.js';

/** Every game, in the menu's order. */
export const CATALOGUE: readonly Game[] = [comets, cats];

export const GAMES: readonly Rules[] = CATALOGUE.flatMap(({ games }) => games);

/** The mode of an id such as "comets/arcade", once it is sure that the options are its own game's. */
export function modeNamed(id: unknown, options: readonly string[] = []): BotApi {
  for (const { modes, flags } of CATALOGUE) {
    const mode = modes.find(({ game }) => game.id === id);
    if (!mode) continue;
    const known = ['seed', 'daily', ...flags.map(nameOfFlag)];
    const stray = options.find((name) => !known.includes(name));
    if (stray === undefined) return mode;
    throw new WrongUsage(`${mode.game.id} has no option "${printable(stray, 40)}"; it has ${known.join(', ')}`);
  }
  const ids = CATALOGUE.flatMap(({ modes }) => modes.map(({ game }) => game.id));
  throw new WrongUsage(`unknown game "${printable(String(id), 40)}"; the games are ${ids.join(', ')}`);
}
