import type { Files, Folder } from '../../kit/rules/files.js';
import { BUILT_IN_SOURCE, type ClassicSetup } from './engine/classic-setup.js';
import { decodeLayout, type Layout, MAX_LAYOUT_BYTES, makeLayout, parseLayout } from './engine/layout/index.js';
import { notesIn } from './engine/levels/notes.js';

/** In the order they are looked for. The second is the name that the original game gave it. */
const NAMES = ['comets.txt', 'comets.cfg'] as const;

function readLayout(folder: Folder, path: string): Layout {
  return parseLayout(decodeLayout(folder.read(path, MAX_LAYOUT_BYTES), path), path);
}

/** A layout in its clean form. */
export function checkLayout(folder: Folder, path: string): { clean: string; warnings: readonly string[] } {
  const text = decodeLayout(folder.read(path, MAX_LAYOUT_BYTES), path);
  const { comets, warnings } = parseLayout(text, path);
  return { clean: makeLayout(comets), warnings: [...warnings, ...notesIn(text, path).warnings] };
}

/** Classic's setup: from the file given, else from one in the player's folder, else from the package's own. */
export function loadLayout(
  { folder, packaged }: Files,
  given?: string,
): { setup: ClassicSetup; warnings: readonly string[] } {
  const path = given ?? NAMES.find((name) => folder?.has(name));
  const [name] = NAMES;
  const found = folder && path !== undefined;
  const { comets, warnings } = found ? readLayout(folder, path) : parseLayout(decodeLayout(packaged(name), name), name);
  return { setup: { source: found ? path : BUILT_IN_SOURCE, comets }, warnings };
}
