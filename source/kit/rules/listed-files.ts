import type { Folder } from './files.js';

/** Hidden files, what editors and file managers leave behind, and words about a folder. */
const STRAY =
  /^[.#~]|~$|\.(?:bak|orig|tmp|swp|unsaved(?:-\d+)?|md)$|^(?:thumbs\.db|desktop\.ini)$|^(?:read[ _-]?me|licen[cs]e|copying|notes)(?:\.|$)/i;

const sortKey = (name: string) => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'));
const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

/**
 * The paths of a folder's own files, less the strays, or null if the path is not a folder's. "2" comes before "10", and
 * the order is the same on any machine.
 */
export function filesIn(folder: Folder, path: string): string[] | null {
  const names = folder.list(path)?.filter((name) => !STRAY.test(name));
  const above = /[/\\]$/.test(path) ? path : `${path}/`;
  return names?.sort((a, b) => compare(sortKey(a), sortKey(b)) || compare(a, b)).map((name) => above + name) ?? null;
}

export function lastPartOf(path: string): string {
  return path.split(/[/\\]/).findLast((part) => part !== '') ?? path;
}
