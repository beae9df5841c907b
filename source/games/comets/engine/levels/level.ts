import { isPlainObject } from '../../../../kit/rules/plain-object.js';
import { Refusal } from '../../../../kit/rules/refusal.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import { parseWholeNumber } from '../../../../kit/rules/text/whole-number.js';

/** Comets break the same way in every game of a level, so that times compare and a ghost meets the same field. */
export const LEVEL_SEED = 'level';

export const MAX_LEVELS = 100;
export const MAX_NAME_LENGTH = 28;
export const MAX_GOLD_SECONDS = 3600;

/** What makes a layout a level. */
export interface Level {
  /** The name of its folder, unless it is built in. */
  readonly pack?: string;
  /** From 1. */
  readonly number: number;
  readonly name: string;
  /** In seconds. Without it there are no medals. */
  readonly gold?: number;
}

/** As in "Level 3: Geese", or "homework 3: Ring" in a folder of that name. */
export function titleOf({ pack = 'Level', number, name }: Level): string {
  return `${pack} ${number}: ${name}`;
}

export function isGoldTime(seconds: unknown): seconds is number {
  return typeof seconds === 'number' && seconds > 0 && seconds <= MAX_GOLD_SECONDS;
}

export function parseLevel(data: unknown): Level {
  const { pack, number: given, name, gold } = isPlainObject(data) ? data : { name: null };
  const number = parseWholeNumber(given, { least: 1, most: MAX_LEVELS });
  if (number === null || typeof name !== 'string') throw new Refusal("the setup's level needs a number and a name");
  return {
    ...(typeof pack === 'string' && { pack: printable(pack, MAX_NAME_LENGTH) }),
    number,
    name: printable(name, MAX_NAME_LENGTH),
    ...(isGoldTime(gold) && { gold }),
  };
}
