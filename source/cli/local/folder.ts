import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { Folder } from '../../core/files.js';
import { printable } from '../../core/printable.js';
import { Refusal } from '../../core/refusal.js';
import { CAUSES, causeOf } from '../../core/system-error.js';

function refusing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Refusal(printable(`${path}: ${causeOf(error)}`));
  }
}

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

/** The current folder, and any path from it. */
export const currentFolder: Folder = {
  has: existsSync,
  read: (path, limit) => refusing(path, () => readAtMost(path, limit)),
  write: (path, text) => refusing(path, () => writeFileSync(path, text)),
  makeFolder: (path) =>
    refusing(path, () => {
      mkdirSync(path, { recursive: true });
      accessSync(path, constants.W_OK);
    }),
  checkWritable: (path) =>
    refusing(path, () => {
      const found = statSync(path, { throwIfNoEntry: false });
      if (found?.isDirectory()) throw new Error(CAUSES.EISDIR);
      accessSync(found ? path : `${path && dirname(path)}${path && '/'}`, constants.W_OK);
    }),
};
