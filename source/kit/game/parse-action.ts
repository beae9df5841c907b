import { type GenericSchema, safeParse } from 'valibot';
import { Refusal } from '../rules/refusal.js';

/** A bot's action, if it fits the schema. Otherwise the schema's first message is thrown as a `Refusal`. */
export function parseAction<Action>(schema: GenericSchema<unknown, Action>, action: unknown): Action {
  const parsed = safeParse(schema, action, { abortEarly: true });
  if (!parsed.success) throw new Refusal(parsed.issues[0].message);
  return parsed.output;
}
