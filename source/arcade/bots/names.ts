import { printable } from '../../kit/rules/text/printable.js';

const MAX_NAME_LENGTH = 24;
const FILE = /^[\p{L}\p{M}\d_-]+\.[a-z]{1,5}$/u;
const WORD = /^[\p{L}\d_][\p{L}\p{M}\d_.-]*$/u;
/** Words that say how a bot is run, and not whose it is. */
const LAUNCHER =
  /^(?:python[\d.]*|py|node|java|ruby|perl|php|deno|bun|go|cargo|dotnet|npx|sh|bash|env|exec|cd|run)(?:\.exe)?$/;
/** A file with such a name says less than its folder does. */
const ANONYMOUS = /^(?:bot|main|index|app|player)\./i;

function wordsOf(command: string): { words: string[]; file: number } {
  const words = command.split(/[\s'"/\\=:]+/).filter((word) => WORD.test(word) && !LAUNCHER.test(word));
  const ends = command.split(/[\s'"]+/).map((word) => word.replace(/.*[/\\]/, ''));
  const named =
    ends.find((word) => FILE.test(word) && words.includes(word)) ?? ends.find((word) => words.includes(word));
  return { words, file: named === undefined ? -1 : words.lastIndexOf(named) };
}

/**
 * What to call the bots that these commands run: by their files, as in "hunter.py". Where that does not tell them
 * apart, each goes by a word that only its command has, so that `ada/bot.py` and `bob/bot.py` are "ada" and "bob".
 */
export function namesOf(commands: readonly string[], builtIn: readonly string[] = []): string[] {
  const parsed = commands.map(wordsOf);
  const names = parsed.map(({ words, file }, at) => {
    const player = builtIn.find((each) => each === commands[at]);
    if (player) return player;
    const name = words[file] ?? 'bot';
    const isOwn = (word: string) => parsed.every((other, index) => index === at || !other.words.includes(word));
    if (parsed.length === 1 || (isOwn(name) && !ANONYMOUS.test(name))) return name;
    const argument = isOwn(name) ? undefined : words.slice(file + 1).find(isOwn);
    return words.slice(0, file).findLast(isOwn) ?? (argument ? `${name} ${argument}` : name);
  });
  return numbered(names.map((name) => printable(name, MAX_NAME_LENGTH)));
}

/** The same names, but with a number after each that is there twice. */
function numbered(names: readonly string[]): string[] {
  return names.map((name, at) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${at + 1}`));
}
