import * as v from 'valibot';
import { Refusal } from '../refusal.js';
import { printable } from '../text/printable.js';

/** Someone else's text, cut to a length and made safe to show. */
export const printableSchema = (most: number) =>
  v.pipe(
    v.string(),
    v.transform((text) => printable(text, most)),
  );

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Data from outside, as its schema shapes it. If it does not fit, the refusal names the first field at fault. */
export function parseData<Schema extends v.GenericSchema>(schema: Schema, data: unknown, what: string) {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output as v.InferOutput<Schema>;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  // Of valibot's messages only those of `check` are ours. Its own would repeat the data.
  const fault = issue.input === undefined ? 'is missing' : issue.type === 'check' ? issue.message : 'is not valid';
  throw new Refusal(`${what} is damaged: ${path ? `"${path}"` : 'it'} ${fault}`);
}
