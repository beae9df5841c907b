import type { Choice, Options } from '../../kit/game/bot-api.js';
import type { Files, Folder } from '../../kit/rules/files.js';
import { filesIn, lastPartOf } from '../../kit/rules/listed-files.js';
import { Refusal, WrongUsage } from '../../kit/rules/refusal.js';
import { printable } from '../../kit/rules/text/printable.js';
import { parseWholeNumber, wholeNumberInWords } from '../../kit/rules/text/whole-number.js';
import { type ClassicSetup, parseClassicSetup } from './engine/classic-setup.js';
import { decodeLayout, type Layout, MAX_LAYOUT_BYTES, parseLayout } from './engine/layout/index.js';
import { readLines } from './engine/layout/parse.js';
import { BUILT_IN_PACK } from './engine/levels/built-in/index.js';
import { LEVEL_SEED, MAX_LEVELS, MAX_NAME_LENGTH } from './engine/levels/level.js';
import { nameOfFile, notesIn } from './engine/levels/notes.js';
import type { Pack, PackEntry } from './engine/levels/pack.js';
import { checkLayout, loadLayout } from './load-layout.js';

declare module '../../kit/rules/files.js' {
  interface Files {
    /** The levels of a folder that was named, and read, when the program started. */
    readonly pack?: Pack;
  }
}

/** A server plays a level for many at once, on one thread. */
const MAX_COMETS = 500;
const MAX_ERROR_LINES = 40;
/** Any other file is a stray, however it reads. One with no ending may be either. */
const LAYOUT_ENDING = /\.(?:txt|cfg|csv|tsv|dat|layout|level|lvl)$/i;

/** The files of a folder that may be layouts, or null if the path is not a folder's. */
export function layoutsIn(folder: Folder, path: string): string[] | null {
  return filesIn(folder, path)?.filter((file) => LAYOUT_ENDING.test(file) || !lastPartOf(file).includes('.')) ?? null;
}

const notALevel = (file: string, why: string) => `${printable(file)}: warning: ${why}, so it is not a level`;

/** A file of a folder as a level, or why it is passed over. It refuses a file that is meant as a level and has an error. */
function readLevel(folder: Folder, file: string): { text: string; layout: Layout } | string {
  let text: string;
  try {
    text = decodeLayout(folder.read(file, MAX_LAYOUT_BYTES), file);
  } catch (thrown) {
    if (thrown instanceof Refusal && !LAYOUT_ENDING.test(file)) return 'it cannot be read as text';
    throw thrown;
  }
  if (readLines(text).next().done) return 'no comets';
  const layout = parseLayout(text, file);
  if (layout.comets.length > MAX_COMETS)
    throw new Refusal(`${printable(file)}: a level has at most ${MAX_COMETS} comets`);
  return { text, layout };
}

/** A file that was found in a folder is judged as a level, so that `check` and a server agree about the folder. */
export function checkLayoutOrLevel(folder: Folder, file: string, isInFolder: boolean) {
  const read = isInFolder && readLevel(folder, file);
  return typeof read === 'string' ? { clean: '', warnings: [notALevel(file, read)] } : checkLayout(folder, file);
}

/** A folder's layouts as levels. One with an error refuses them all, since passing over it would renumber the rest. */
export function readPack(
  folder: Folder,
  path: string,
  kindOf?: Files['kindOf'],
): { pack: Pack; warnings: readonly string[] } {
  const refuse = (cause: string) => new Refusal(`${printable(path)}: ${cause}`);
  const files = layoutsIn(folder, path);
  if (!files) throw refuse(folder.has(path) ? 'a file, not a folder of layouts' : 'no such folder');
  const read = readLevels(folder, path, files, kindOf);
  if (read.pack.length === 0) throw refuse('a folder with no layouts in it');
  return read;
}

/** The same for the given files of a folder, which may hold no level at all. */
export function readLevels(folder: Folder, path: string, files: readonly string[], kindOf?: Files['kindOf']) {
  if (files.length > MAX_LEVELS)
    throw new Refusal(`${printable(path)}: ${files.length} layouts, and a pack holds at most ${MAX_LEVELS}`);
  const name = printable(/^\.*$/.test(lastPartOf(path)) ? 'Pack' : lastPartOf(path), MAX_NAME_LENGTH);
  const pack: PackEntry[] = [];
  const warnings: string[] = [];
  const errors: string[] = [];

  for (const file of files) {
    try {
      const other = kindOf?.(file);
      const read = other ? `it is one of the ${other}` : readLevel(folder, file);
      if (typeof read === 'string') {
        warnings.push(notALevel(file, read));
        continue;
      }
      const { text, layout } = read;
      const { comets } = layout;
      // Visitors see a setup, so it holds the file's name and nothing of where that lies.
      const source = printable(lastPartOf(file), 100);
      const noted = notesIn(text, file);
      const { about = '', ...notes } = noted.notes;
      const level = { pack: name, number: pack.length + 1, name: nameOfFile(source), ...notes };
      pack.push({ setup: { source, comets, level }, about, chapter: name });
      warnings.push(...layout.warnings, ...noted.warnings);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      errors.push(...thrown.message.split('\n'));
    }
  }
  if (errors.length > MAX_ERROR_LINES)
    errors.splice(MAX_ERROR_LINES, Infinity, 'more errors follow; "check" lists them');
  if (errors.length > 0) throw new Refusal(errors.join('\n'));
  return { pack, warnings };
}

/** A layout on any seed, or a level: of the folder given, else of the server's, else of the built-in pack. */
export function chooseClassic({ layout, level, seed }: Options, files: Files): Choice<ClassicSetup> {
  const { folder } = files;
  const path = layout === undefined ? undefined : String(layout);
  const read = folder && path !== undefined && folder.list(path) ? readPack(folder, path, files.kindOf) : null;
  if (!read && level === undefined) return loadLayout(files, path);
  if (!read && path !== undefined) {
    // For the refusal of a path that is missing or unreadable, which says more.
    loadLayout(files, path);
    throw new WrongUsage('with --level, --layout names a folder of layouts, not one file');
  }
  // A replay or a bot's report names this seed, so it may be given back.
  if (seed !== undefined && seed !== LEVEL_SEED)
    throw new WrongUsage('a level has its own seed, so that times compare');

  const pack = read?.pack ?? files.pack ?? BUILT_IN_PACK;
  const range = { least: 1, most: pack.length };
  const number = parseWholeNumber(level ?? 1, range);
  const entry = pack.find(({ setup }) => setup.level.number === number);
  if (!entry) throw new WrongUsage(`--level must be ${wholeNumberInWords(range)}`);
  return { setup: entry.setup, seed: LEVEL_SEED, ...(read && { files: { ...files, pack }, warnings: read.warnings }) };
}

/** A visitor can name no file, and so plays the built-in layout, a built-in level or one of the server's. */
export function isOfferedClassic(setup: ClassicSetup, files: Files): boolean {
  const levels = [...BUILT_IN_PACK, ...(files.pack ?? [])].map((entry) => entry.setup);
  const candidates = setup.level
    ? levels.filter(({ level }) => level.number === setup.level?.number)
    : [loadLayout(files).setup];
  return candidates.some((each) => JSON.stringify(parseClassicSetup(each)) === JSON.stringify(setup));
}
