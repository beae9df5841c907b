import * as v from 'valibot';
import { printableSchema } from '../../../../kit/rules/data/schema.js';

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

export const levelSchema = v.object({
  pack: v.optional(printableSchema(MAX_NAME_LENGTH)),
  number: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_LEVELS)),
  name: printableSchema(MAX_NAME_LENGTH),
  gold: v.optional(v.custom<number>(isGoldTime)),
});
