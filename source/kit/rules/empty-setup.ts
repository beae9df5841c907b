import { isPlainObject } from './data/plain-object.js';
import { Refusal } from './refusal.js';

export type EmptySetup = Record<string, never>;

export function parseEmptySetup(data: unknown, mode: string): EmptySetup {
  if (isPlainObject(data) && Object.keys(data).length === 0) return {};
  throw new Refusal(`the setup should be empty, because ${mode} has no settings`);
}
