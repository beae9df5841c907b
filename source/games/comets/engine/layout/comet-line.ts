import { quoted } from '../../../../kit/rules/text/located.js';
import { length, wrap } from '../field.js';
import { CLASSIC_PHYSICS } from '../objects/physics.js';
import type { CometSpec } from './comet-spec.js';
import { FIELDS_PER_COMET, type Fields } from './fields.js';
import type { Column } from './header.js';
import { MAX_COMET_SPEED } from './limits.js';
import { sizeMeant, sizeNamed } from './size-word.js';

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const MEANT_AS_NUMBER = /^[+-]?(?:\.?\d|nan$|inf(?:inity)?$)/i;
/** Wrapping 520.1 leaves 20.100000000000023, so a wrapped position is rounded to this many decimals. */
const WRAPPED_DECIMALS = 9;

/** Whether a line is an attempt at a comet, however flawed, and so must never be passed over as a title. */
export function isCometLine(fields: readonly string[]): boolean {
  const [first = ''] = fields;
  if (sizeNamed(first)) return true;
  const numbers = fields.filter((field) => MEANT_AS_NUMBER.test(field)).length;
  if (numbers >= 4) return fields.length - numbers <= 2 || fields.slice(-4).every((field) => NUMBER.test(field));
  return numbers >= 2 && fields.some((field, index) => sizeNamed(field) ?? (index === 0 && sizeMeant(field)));
}

/** The comet that a line describes, or everything that is wrong with it. */
export function readComet({ fields, ambiguous }: Fields, columns: readonly Column[]): CometSpec | string[] {
  if (ambiguous) return [`${quoted(ambiguous)} could be one number or two; write decimals with a point, as in 1.5`];

  // On a line of the wrong length the size is out of its column, and it is the length that should be reported.
  const isWhole = fields.length === FIELDS_PER_COMET;
  const sizeAt = isWhole ? columns.indexOf('size') : fields.findIndex((field) => !MEANT_AS_NUMBER.test(field));
  const word = fields[sizeAt];
  const size = sizeNamed(word ?? '');
  const problems = size ? [] : [sizeProblem(word)];

  const numberColumns = columns.filter((column) => column !== 'size');
  const texts = fields.filter((_, index) => index !== sizeAt);
  if (texts.length !== numberColumns.length) {
    return [...problems, `expected 4 numbers (${numberColumns.join(' ')}), ${found(texts)}`];
  }

  const [x = 0, y = 0, vx = 0, vy = 0] = (['x', 'y', 'vx', 'vy'] as const).map((column) => {
    const text = texts[numberColumns.indexOf(column)] ?? '';
    // Adding 0 turns -0 into 0, as a trip through a replay's JSON would.
    if (NUMBER.test(text) && Number.isFinite(Number(text))) return Number(text) + 0;
    problems.push(`${column} is ${quoted(text)}, which is ${NUMBER.test(text) ? 'too large' : 'not a number'}`);
    return 0;
  });
  if (length(vx, vy) > MAX_COMET_SPEED) {
    problems.push(`the velocity (${vx}, ${vy}) is over the speed limit of ${MAX_COMET_SPEED} a frame; 1 or 2 is usual`);
  }

  const { width, height } = CLASSIC_PHYSICS.field;
  return size && problems.length === 0 ? { size, x: ontoField(x, width), y: ontoField(y, height), vx, vy } : problems;
}

function sizeProblem(word: string | undefined): string {
  if (!word) return 'the size is missing; use Large, Medium or Small';
  const meant = sizeMeant(word);
  return `unknown size ${quoted(word)}; ${meant ? `did you mean ${meant}?` : 'use Large, Medium or Small'}`;
}

function found(texts: readonly string[]): string {
  const stray = texts.find((text) => !NUMBER.test(text));
  return stray === undefined ? `found ${texts.length}` : `found ${texts.length}, and ${quoted(stray)} is not a number`;
}

function ontoField(position: number, size: number): number {
  const wrapped = wrap(position, size);
  return wrapped === position ? position : wrap(Number(wrapped.toFixed(WRAPPED_DECIMALS)), size);
}
