import { Random } from '../../../../../kit/rules/random.js';
import { WrongUsage } from '../../../../../kit/rules/refusal.js';
import { SIZES } from '../../board.js';
import { ROLLS } from '../../move-rule.js';
import { CAT_COUNTS } from '../../setup.js';
import { MAX_TURNS, type Puzzle } from '../puzzle.js';
import { type Fence, MAX_THINGS } from '../things.js';
import { flawsOf } from './flaws.js';

const PREFIX = 'cats-';
/** Crockford's base 32, which has no letters that are mistaken for digits. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const BASE = BigInt(ALPHABET.length);
const CHECK_LETTERS = 3;
/** Longer than the code of the largest puzzle. */
const MAX_CODE_LENGTH = 200;
/** The first digit is 0 in this format, and leaves room for others. */
const FORMATS = 4;

const CATS = CAT_COUNTS.puzzle;
const SIZE_COUNT = SIZES.most - SIZES.least + 1;
const HERD_COUNT = CATS.most - CATS.least + 1;

type Digit = readonly [value: number, base: number];

export const looksLikeCode = (text: string): boolean => /^\s*cats-[\sa-z\d]+$/i.test(text);

/** A whole puzzle as one number, in which each fact is a digit of its own base. Equal puzzles have equal codes. */
export function makeCode({ size, walk, cats, rolls, things }: Puzzle): string {
  const last = size * size;
  const list = (values: readonly number[], base: number): Digit[] => [
    [values.length, MAX_THINGS + 1],
    ...values.toSorted((a, b) => a - b).map((value): Digit => [value - 1, base]),
  ];
  const digits: Digit[] = [
    [0, FORMATS],
    [size - SIZES.least, SIZE_COUNT],
    [Number(walk), 2],
    [cats.length - CATS.least, HERD_COUNT],
    [rolls.length - 1, MAX_TURNS],
    ...cats.map((square): Digit => [square - 1, last]),
    ...rolls.flat().map((roll): Digit => [roll - 1, ROLLS.length]),
    ...cats.map((_, cat): Digit => [Number(things.contrary.includes(cat)), 2]),
    // A fence is at the right of a square, or above it.
    ...list(
      things.fences.map(([low, high]) => (high === low + 1 ? low : low + last)),
      2 * last,
    ),
    ...[things.ponds, things.boxes, things.flaps].flatMap((squares) => list(squares, last)),
  ];
  let body = '';
  let number = digits.reduceRight((sum, [value, base]) => sum * BigInt(base) + BigInt(value), 0n);
  for (; number > 0n; number /= BASE) body += ALPHABET[Number(number % BASE)];
  return `${PREFIX}${body}${checkOf(body)}`;
}

/** Forgives capitals, spaces and line breaks, and O, I or L for a digit. */
export function parseCode(text: string): Puzzle {
  if (!looksLikeCode(text)) throw new WrongUsage(`a puzzle's code is "${PREFIX}" and then only letters and digits`);
  const typed = text.replace(/\s/g, '').toLowerCase().slice(PREFIX.length);
  const letters = typed.replaceAll('o', '0').replace(/[il]/g, '1');
  const body = letters.slice(0, -CHECK_LETTERS);
  const mistyped = new WrongUsage("that puzzle's code is mistyped or cut short");
  if (letters.length > MAX_CODE_LENGTH || letters !== body + checkOf(body) || body.includes('u')) throw mistyped;

  let number = [...body].reduceRight((sum, letter) => sum * BASE + BigInt(ALPHABET.indexOf(letter)), 0n);
  const puzzle = puzzleOf((base) => {
    const digit = Number(number % BigInt(base));
    number /= BigInt(base);
    return digit;
  });
  if (number > 0n || flawsOf(puzzle).length > 0) throw mistyped;
  return puzzle;
}

function puzzleOf(take: (base: number) => number): Puzzle {
  if (take(FORMATS) > 0) throw new WrongUsage("that puzzle's code is from a newer version; update arcade-tui");
  const size = take(SIZE_COUNT) + SIZES.least;
  const last = size * size;
  const walk = take(2) === 1;
  const herd = [...Array(take(HERD_COUNT) + CATS.least).keys()];
  const turns = take(MAX_TURNS) + 1;
  const cats = herd.map(() => take(last) + 1);
  const rolls = Array.from({ length: turns }, () => herd.map(() => ROLLS[take(ROLLS.length)] ?? 1));
  const contrary = herd.filter(() => take(2) === 1);
  const list = (base: number) => Array.from({ length: take(MAX_THINGS + 1) }, () => take(base) + 1);
  const fences = list(2 * last).map((at): Fence => (at <= last ? [at, at + 1] : [at - last, at - last + size]));
  const things = { fences, ponds: list(last), boxes: list(last), flaps: list(last), contrary };
  return { size, walk, cats, rolls, things };
}

function checkOf(body: string): string {
  const random = new Random(body, 'code');
  return Array.from({ length: CHECK_LETTERS }, () => ALPHABET[random.below(ALPHABET.length)]).join('');
}
