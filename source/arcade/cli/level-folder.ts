import { type Catalogue, kindOfFile } from '../../kit/game/catalogue.js';
import type { FileFormat } from '../../kit/game/game.js';
import type { Files, Folder } from '../../kit/rules/files.js';
import { filesIn } from '../../kit/rules/listed-files.js';
import { Refusal } from '../../kit/rules/refusal.js';
import { located } from '../../kit/rules/text/located.js';

/**
 * The files of a folder that some game reads, in order, each with its format. Null if the path is not a folder's.
 * `check` and `serve` both go by this, so they agree about a folder.
 */
export function formatsIn(games: Catalogue, folder: Folder, path: string): Map<string, FileFormat> | null {
  const files = filesIn(folder, path);
  if (!files) return null;
  const formats = games.flatMap(({ fileFormat }) => fileFormat ?? []);
  const usual = formats.find(({ recognises }) => !recognises);
  const usualFiles = new Set(usual?.filesIn?.(folder, path) ?? files);
  return new Map(
    files.flatMap((file) => {
      const kind = kindOfFile(games, folder, file);
      const format = formats.find((each) => each.kind === kind) ?? (usualFiles.has(file) ? usual : undefined);
      return format ? [[file, format]] : [];
    }),
  );
}

/** Has each game read its own files of the operator's folder. `levels` has a line for each, for the opening notice. */
export function readLevelFolder(games: Catalogue, folder: Folder, path: string) {
  const kinds = games.flatMap(({ fileFormat, levelFolders }) => (levelFolders && fileFormat?.kind) ?? []).join(' or ');
  const formats = formatsIn(games, folder, path);
  if (!formats)
    throw new Refusal(located(path, null, folder.has(path) ? `a file, not a folder of ${kinds}` : 'no such folder'));
  const read = games.flatMap(({ id, fileFormat, levelFolders }) => {
    if (!levelFolders) return [];
    const own = [...formats.keys()].filter((file) => formats.get(file) === fileFormat);
    return { command: `${id} ${levelFolders.flag}`, ...levelFolders.read(folder, path, own) };
  });
  const offered = read.filter(({ count }) => count > 0);
  if (offered.length === 0) throw new Refusal(located(path, null, `a folder with no ${kinds} in it`));
  const levelFiles: Partial<Files> = Object.assign({}, ...offered.map(({ files }) => files));
  return {
    levelFiles,
    levels: offered.map(({ command, count }) => `${count}, as "${command}"`),
    warnings: read.flatMap(({ warnings = [] }) => warnings),
  };
}
