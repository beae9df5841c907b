import {
  accessSync,
  appendFileSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { Folder } from '../../../kit/rules/files.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { CAUSES, causeOf } from '../../../kit/rules/system-error.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { followLinks, replaceFile } from './replace-file.js';
import { FOLDER_GONE, type WorkingFolder } from './working-folder.js';

/** By reading and not by asking its size, which a pipe or a device does not know. */
function readAtMost(path: string, limit: number): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(limit + 1);
    for (let length = 0; length <= limit; ) {
      const count = readSync(file, bytes, length, bytes.length - length, null);
      if (count === 0) return bytes.subarray(0, length);
      length += count;
    }
    throw new Error(`larger than the limit of ${limit / 2 ** 20} MB`);
  } finally {
    closeSync(file);
  }
}

function checkWritable(path: string): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory() || path.endsWith('/')) throw new Error(CAUSES.EISDIR);
  accessSync(found ? path : path && `${dirname(followLinks(path))}/`, constants.W_OK);
}

/** A broken link, or a path that cannot be looked at, is neither a file nor a folder. */
function isA(kind: 'isFile' | 'isDirectory', path: string): boolean {
  return existsSync(path) && statSync(path)[kind]();
}

function list(path: string): string[] | null {
  return isA('isDirectory', path) ? readdirSync(path).filter((name) => isA('isFile', `${path}/${name}`)) : null;
}

function makeFolder(path: string): void {
  mkdirSync(path, { recursive: true });
  accessSync(path, constants.W_OK);
}

/** The current folder, and any path from it. */
export function localFolder(working: Pick<WorkingFolder, 'locate'>): Folder {
  function refusing<Result>(given: string, work: (path: string) => Result): Result {
    try {
      const path = working.locate(given);
      if (path === null) throw new Error(FOLDER_GONE);
      return work(path);
    } catch (error) {
      throw new Refusal(printable(`${given}: ${causeOf(error)}`));
    }
  }

  return {
    has: (given) => existsSync(working.locate(given) ?? ''),
    read: (given, limit) => refusing(given, (path) => readAtMost(path, limit)),
    list: (given) => refusing(given, list),
    write: (given, content) => refusing(given, (path) => replaceFile(path, content)),
    append: (given, text) => refusing(given, (path) => appendFileSync(path, text)),
    makeFolder: (given) => refusing(given, makeFolder),
    checkWritable: (given) => refusing(given, checkWritable),
  };
}

/** For the library, whose caller decides where the process is. */
export const currentFolder = localFolder({ locate: (path) => path });
