import { WrongUsage } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { cleanName } from '../../storage/name.js';

const MAX_COMMAND_LENGTH = 1024;
const MAX_WORDS = 32;
const MAX_VARIABLES = 32;

const VARIABLE = /^(TERM|TERM_PROGRAM|COLORTERM|COLORFGBG|NO_COLOR|LANG|LC_[A-Z_]{1,24})$/;
const VALUE = /^[\w.,:;@+-]{0,64}$/;
const NOT_IN_NAMES = /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}_.·・-]/gu;
const PIECE = /\s+|'(?<single>[^']*)'|"(?<double>(?:\\.|[^"\\])*)"|\\(?<escaped>.)|(?<bare>[^\s'"\\]+)|(?<stray>.)/gsu;

/** A first name for a player, from the one that they logged in with, in any script. */
export function suggestName(userName: string): string {
  const allowed = cleanName(userName).replace(NOT_IN_NAMES, '');
  return cleanName(allowed.replace(/^[.\p{M}-]+/u, '')) || 'player';
}

/** Keeps a variable if it is one that describes a terminal, and says whether it did. */
export function keepVariable(env: Map<string, string>, name: string, value: string): boolean {
  if (!VARIABLE.test(name) || !VALUE.test(value) || env.size >= MAX_VARIABLES) return false;
  env.set(name, value);
  return true;
}

/** Splits a command as a shell would, with quotes and backslashes. Nothing is expanded. */
export function splitWords(command: string): string[] {
  if (command.length > MAX_COMMAND_LENGTH)
    throw new WrongUsage(`the command is longer than ${MAX_COMMAND_LENGTH} characters`);
  const words: string[] = [];
  let word: string | null = null;
  for (const { groups = {} } of command.matchAll(PIECE)) {
    if (groups.stray) throw new WrongUsage(`the command has an unfinished ${groups.stray}`);
    const piece = groups.single ?? groups.double?.replace(/\\(["\\])/g, '$1') ?? groups.escaped ?? groups.bare;
    if (piece === undefined && word !== null) words.push(word);
    word = piece === undefined ? null : (word ?? '') + piece;
  }
  if (word !== null) words.push(word);
  if (words.length > MAX_WORDS) throw new WrongUsage(`the command has more than ${MAX_WORDS} words`);
  if (words.some((each) => printable(each) !== each)) throw new WrongUsage('the command holds a control character');
  return words;
}

/** A command as the log may have it. What follows `join`, `--join` or `watch` may be the way into someone's room. */
export function withoutCode(command: string): string {
  return command.replace(/\b(join|watch)\b.+/is, '$1 …');
}
