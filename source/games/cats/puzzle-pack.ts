import type { Folder } from '../../kit/rules/files.js';
import { lastPartOf } from '../../kit/rules/listed-files.js';
import { Refusal, WrongUsage } from '../../kit/rules/refusal.js';
import { located, quoted } from '../../kit/rules/text/located.js';
import { printable } from '../../kit/rules/text/printable.js';
import { finish } from '../../kit/rules/work.js';
import { deal } from './engine/puzzle/dealing/deal.js';
import { writtenSetup } from './engine/puzzle/puzzle-setup.js';
import { looksLikeCode } from './engine/puzzle/written/code.js';
import { type CatsSetup, MAX_TITLE_LENGTH } from './engine/setup.js';
import { loadPuzzle } from './load-puzzle.js';

/** A teacher's puzzles, as a server offers them. It is plain data, since it is sent to players' devices. */
export interface PuzzlePack {
  /** The folder's name, without its path. */
  readonly name: string;
  /** Each has its file's name without the ending, and a setup that has been solved already. */
  readonly puzzles: readonly { readonly name: string; readonly setup: CatsSetup }[];
}

declare module '../../kit/rules/files.js' {
  interface Files {
    readonly puzzlePack?: PuzzlePack;
  }
}

const MAX_PUZZLES = 200;

/** Reads and solves a folder's puzzle files. One with an error refuses them all, as skipping it would renumber the rest. */
export function readPuzzlePack(folder: Folder, path: string, files: readonly string[]): PuzzlePack {
  if (files.length > MAX_PUZZLES)
    throw new Refusal(located(path, null, `${files.length} puzzles, and a server offers ${MAX_PUZZLES} at most`));
  const errors: string[] = [];
  const puzzles = files.flatMap((file) => {
    try {
      return readEntry(folder, file);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      errors.push(thrown.message);
      return [];
    }
  });
  if (errors.length > 0) throw new Refusal(errors.join('\n'));
  return { name: /^\.*$/.test(lastPartOf(path)) ? 'Pack' : printable(lastPartOf(path), MAX_TITLE_LENGTH), puzzles };
}

function readEntry(folder: Folder, file: string): PuzzlePack['puzzles'][number] {
  const name = printable(
    lastPartOf(file)
      .replace(/\.[^.]*$/, '')
      .normalize('NFC'),
    MAX_TITLE_LENGTH,
  );
  const { puzzle, title } = loadPuzzle(folder, file);
  try {
    return { name, setup: finish(deal('', writtenSetup(puzzle, title || name))) };
  } catch (thrown) {
    throw thrown instanceof Refusal ? new Refusal(located(file, null, thrown.message)) : thrown;
  }
}

/** The puzzle that a visitor means by its file's name, by its number from 1, or by its code. */
export function findInPack({ puzzles }: PuzzlePack, given: string): CatsSetup | undefined {
  const wanted = given.normalize('NFC').toLowerCase();
  const called = (text: string) => puzzles.find(({ name }) => name.toLowerCase() === text);
  const numbered = /^\d+$/.test(wanted) ? puzzles[Number(wanted) - 1] : undefined;
  const found = numbered ?? called(wanted) ?? called(wanted.replace(/\.[^.]*$/, ''));
  if (found) return found.setup;
  // Any other code is still welcome, and is none of the pack's business.
  if (looksLikeCode(given)) return puzzles.find(({ setup }) => setup.deal === given)?.setup;
  const names = printable(puzzles.map(({ name }) => name).join(', '), 200);
  throw new WrongUsage(
    `this server has no puzzle ${quoted(given)}; give a code, a number up to ${puzzles.length}, or one of ${names}`,
  );
}
