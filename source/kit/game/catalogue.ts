import type { Folder } from '../rules/files.js';
import { WrongUsage } from '../rules/refusal.js';
import type { Rules } from '../rules/rules.js';
import { printable } from '../rules/text/printable.js';
import type { BotApi } from './bot-api.js';
import { nameOfFlag } from './commands.js';
import type { Game } from './game.js';

/** The games that an arcade is handed, in the menu's order. */
export type Catalogue = readonly Game[];

/** Every version of every mode's rules. */
export function allRules(games: Catalogue): Rules[] {
  return games.flatMap(({ modes, olderRules = [] }) => [...modes.map(({ game }) => game), ...olderRules]);
}

/** The game that a mode belongs to. */
export function findGame<Found extends Game>(games: readonly Found[], mode: Pick<Rules, 'id'>): Found {
  const game = games.find(({ id }) => mode.id.startsWith(`${id}/`));
  if (!game) throw new Error(`${mode.id} is not in the catalogue`);
  return game;
}

/** The kind of the format that recognises a file, if any does. */
export function kindOfFile(games: Catalogue, folder: Folder, path: string): string | undefined {
  return games.find(({ fileFormat }) => fileFormat?.recognises?.(folder, path))?.fileFormat?.kind;
}

/** What `--mode` calls a mode: "arcade" for "comets/arcade". */
export function modeName({ id }: Pick<Rules, 'id'>): string {
  return id.slice(id.indexOf('/') + 1);
}

/**
 * The mode with an id such as "comets/arcade", or a game's only mode by the game's id. It refuses any option that is not
 * that game's, and then lists the mode's options, followed by those that the caller has taken for itself.
 */
export function modeNamed(
  games: Catalogue,
  id: unknown,
  options: readonly string[] = [],
  callers: (mode: Rules) => string[] = () => [],
): BotApi {
  for (const { id: gameId, modes, flags = [] } of games) {
    const mode = modes.find(({ game }) => game.id === id || (gameId === id && modes.length === 1));
    if (!mode) continue;
    const known = ['seed', 'daily', ...flags.map(nameOfFlag)];
    const stray = options.find((name) => !known.includes(name));
    if (stray === undefined) return mode;
    const own = flags.filter(({ modes }) => modes?.includes(modeName(mode.game)) ?? true).map(nameOfFlag);
    const listed = ['seed', ...(mode.hasDaily ? ['daily'] : []), ...own, ...callers(mode.game)];
    throw new WrongUsage(`${mode.game.id} has no option "${printable(stray, 40)}"; it has ${listed.join(', ')}`);
  }
  const ids = games.flatMap(({ modes }) => modes.map(({ game }) => game.id));
  throw new WrongUsage(`unknown game "${printable(String(id), 40)}"; the games are ${ids.join(', ')}`);
}

/** Only a solo run against the clock can be raced: turns have no pace, and a shared field has no single run. */
export function canBeRaced(games: Catalogue, mode: Rules): boolean {
  return mode.pace.by === 'tick' && !mode.sharing && findGame(games, mode).drawsGhosts === true;
}
