import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Shelf } from '../../client/outbox.js';

const ENDING = '.json';

/** With a disk that is full or read-only, writes still wait in memory for as long as the program runs. */
function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

/** A file for each text, so that two runs can share the folder. */
export function folderShelf(folder: string): Shelf {
  const pathOf = (name: string) => join(folder, name + ENDING);
  return {
    names: () =>
      (attempt(() => readdirSync(folder)) ?? []).flatMap((file) =>
        file.endsWith(ENDING) ? file.slice(0, -ENDING.length) : [],
      ),
    read: (name) => attempt(() => readFileSync(pathOf(name), 'utf8')),
    write: (name, text) =>
      void attempt(() => {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileSync(join(folder, name), text);
        renameSync(join(folder, name), pathOf(name));
      }),
    remove: (name) => void attempt(() => rmSync(pathOf(name))),
  };
}
