import { accessSync, closeSync, constants, existsSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Folder } from '../../core/files.js';
import { printable } from '../../core/printable.js';
import { messageOf, Refusal } from '../../core/refusal.js';

const IS_FOLDER = 'is a folder, not a file';
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of that path is not a folder',
  EISDIR: IS_FOLDER,
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

function refusing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new Refusal(printable(`${path}: ${cause}`));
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
  checkWritable: (path) =>
    refusing(path, () => {
      const found = statSync(path, { throwIfNoEntry: false });
      if (found?.isDirectory()) throw new Error(IS_FOLDER);
      accessSync(found ? path : `${path && dirname(path)}${path && '/'}`, constants.W_OK);
    }),
};
