import type { Folder } from '../../kit/rules/files.js';
import { Refusal, WrongUsage } from '../../kit/rules/refusal.js';
import { decodeText } from '../../kit/rules/text/encoding.js';
import { located } from '../../kit/rules/text/located.js';
import { counted } from '../../kit/rules/text/wording.js';
import { finish } from '../../kit/rules/work.js';
import { prove } from './engine/puzzle/dealing/deal.js';
import { gradeOf } from './engine/puzzle/puzzle.js';
import { looksLikeCode, makeCode, parseCode } from './engine/puzzle/written/code.js';
import {
  looksLikePuzzle,
  MAX_PUZZLE_BYTES,
  makePuzzle,
  parsePuzzle,
  type Written,
} from './engine/puzzle/written/puzzle-file.js';

/** Whether an argument is a puzzle's code, or a file that is meant for a puzzle. One that cannot be read is neither. */
export function isPuzzle(folder: Folder, given: string): boolean {
  if (!folder.has(given)) return looksLikeCode(given);
  try {
    return looksLikePuzzle(decodeText(folder.read(given, MAX_PUZZLE_BYTES)));
  } catch (thrown) {
    if (thrown instanceof Refusal) return false;
    throw thrown;
  }
}

/** A puzzle from its code, or from a file if the player has a folder. A file of that very name comes first. */
export function loadPuzzle(folder: Folder | null, given: string): Written {
  if (looksLikeCode(given) && !folder?.has(given)) return { puzzle: parseCode(given), title: '' };
  if (!folder) throw new WrongUsage('--puzzle takes a code here, which starts with "cats-"');
  return parsePuzzle(decodeText(folder.read(given, MAX_PUZZLE_BYTES)), given);
}

/** Proves a puzzle solvable, and gives it as a clean file with its par, grade and code in comments. */
export function checkPuzzle(folder: Folder, given: string): string {
  const written = loadPuzzle(folder, given);
  try {
    const { line, ways, byLuck } = finish(prove(written.puzzle));
    const proof = `solvable: par ${line.length}, ${gradeOf(byLuck)}, ${counted(ways, 'shortest solution')}`;
    return `${makePuzzle(written)}# ${proof}\n# code: ${makeCode(written.puzzle)}\n`;
  } catch (thrown) {
    throw thrown instanceof Refusal ? new Refusal(located(given, null, thrown.message)) : thrown;
  }
}
