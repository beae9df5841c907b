import type { Options } from '../../../kit/game/bot-api.js';
import type { Catalogue } from '../../../kit/game/catalogue.js';
import { nameOfFlag } from '../../../kit/game/commands.js';
import type { Files } from '../../../kit/rules/files.js';

/** Reads the folders of levels that the operator named. `levels` has a line about each, for the opening notice. */
export function readLevelFolders(games: Catalogue, { folder, kindOf }: Files, flags: Options) {
  const read = games.flatMap(({ id, levelFolders }) => {
    const path = levelFolders && flags[nameOfFlag(levelFolders.serveFlag)];
    return folder && levelFolders && typeof path === 'string' ? { id, ...levelFolders.read(folder, path, kindOf) } : [];
  });
  const levelFiles: Partial<Files> = Object.assign({}, ...read.map(({ files }) => files));
  return {
    levelFiles,
    levels: read.map(({ id, count }) => `${count}, as "${id} --level N"`),
    warnings: read.flatMap(({ warnings }) => warnings),
  };
}
