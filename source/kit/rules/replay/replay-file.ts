import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import * as v from 'valibot';
import { isPlainObject } from '../data/plain-object.js';
import { countSchema, parseData, printableSchema } from '../data/schema.js';
import { DEPARTURES } from '../match.js';
import { Refusal } from '../refusal.js';
import type { Aid } from '../rules.js';
import { decodeText } from '../text/encoding.js';
import { escapedInJson } from '../text/printable.js';
import type { Replay } from './replay.js';

const FORMAT = 'arcade-tui replay';
const VERSION = 1;

/** One for each seat and step: 24 hours alone at 60 ticks a second. */
export const MAX_REPLAY_COMMANDS = 24 * 60 * 60 * 60;
/** Holds the longest log even if it does not compress and was saved as UTF-16. */
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

/** Far more than can come and go in one round. */
const MAX_PLAYERS = 2000;
const MAX_PLAYER_LENGTH = 40;

const AIDS: Record<Aid, true> = { coach: true, undo: true, retry: true, practice: true, autopilot: true, unseen: true };

/** The parts with a checksum, and how each is said to have changed. The outcome has none: playing checks it. */
const SEALED = [
  ['seed', 'seed was'],
  ['setup', 'setup was'],
  ['aids', 'aids were'],
  ['commands', 'commands were'],
] as const;

const versionSchema = v.pipe(countSchema, v.minValue(1));
const playerSchema = v.object({
  seat: countSchema,
  since: countSchema,
  name: printableSchema(MAX_PLAYER_LENGTH),
  program: v.optional(v.boolean()),
  left: v.optional(v.picklist(DEPARTURES)),
});
const replaySchema = v.object({
  game: v.string(),
  rules: versionSchema,
  seed: v.string(),
  setup: v.custom<unknown>((setup) => isSetup(setup)),
  aids: v.array(v.picklist(Object.keys(AIDS) as Aid[])),
  steps: countSchema,
  outcome: v.nullable(v.looseObject({ won: v.boolean(), score: v.nullable(v.pipe(v.number(), v.safeInteger())) })),
  players: v.optional(v.pipe(v.array(playerSchema), v.maxLength(MAX_PLAYERS))),
  commands: v.string(),
  checksums: v.record(v.string(), v.unknown()),
});

type Fields = Readonly<Record<string, unknown>>;

/** The text of a replay file: JSON with a field on each line. */
export function makeReplay({ game, rules, seed, setup = null, aids, players, steps, outcome, log }: Replay): string {
  if (log.length > MAX_REPLAY_COMMANDS) throw tooLong();
  // A game in progress is packed again every few seconds, so there speed counts for more than size.
  const packed = deflateRawSync(log, outcome ? {} : { level: constants.Z_BEST_SPEED });
  const parts = { seed, setup, aids, commands: packed.toString('base64') };
  const checksums = Object.fromEntries(SEALED.map(([part]) => [part, checksum(parts[part])]));
  const sorted = checksum(withSortedKeys(setup));
  if (sorted !== checksums.setup) checksums.sortedSetup = sorted;
  const fields = {
    format: FORMAT,
    version: VERSION,
    game,
    rules,
    steps,
    outcome,
    ...(players && { players }),
    ...parts,
    checksums,
  };
  const lines = Object.entries(fields).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  // In ASCII alone, so that no editor's choice of encoding can change a seed.
  return `{\n${lines.join(',\n')}\n}\n`.replace(/[^\n -~]/g, escapedInJson);
}

/** Reads a replay file. It needs no game, and so leaves the setup and the outcome to `verifyReplay`. */
export function parseReplay(file: Uint8Array | string): Replay {
  if (file.length > MAX_REPLAY_BYTES) {
    throw new Refusal(`too large for a replay: the limit is ${MAX_REPLAY_BYTES / 1024 / 1024} MB`);
  }
  const fields = fieldsOf((typeof file === 'string' ? file : decodeText(file)).trim());
  const { version } = parseData(v.object({ version: versionSchema }), fields, 'the replay');
  if (version > VERSION) {
    throw new Refusal(`the replay is in format ${version}, from a newer version; update arcade-tui to play it`);
  }
  const { commands, checksums, ...replay } = parseData(replaySchema, fields, 'the replay');
  if (replay.steps > MAX_REPLAY_COMMANDS) throw tooLong();
  for (const [part, subject] of SEALED) {
    if (checksums[part] === checksum(fields[part])) continue;
    if (part === 'setup' && checksum(withSortedKeys(fields.setup)) === (checksums.sortedSetup ?? checksums.setup))
      continue;
    throw new Refusal(`the replay's ${subject} changed after it was recorded`);
  }
  return { ...replay, log: unpack(commands) };
}

function fieldsOf(text: string): Fields {
  if (text === '') throw new Refusal('not a replay: the file is empty');
  const data = parseJson(text);
  if (isPlainObject(data) && data.format === FORMAT) return data;
  const opening = `{"format":"${FORMAT}"`.replaceAll(' ', '');
  const start = text.slice(0, 200).replace(/\s/g, '');
  const wasOne = opening.startsWith(start) || start.includes(opening);
  if (data !== undefined || !wasOne) throw new Refusal('not an arcade-tui replay');
  const closes = /"checksums"\s*:\s*\{[^{}]*\}[\s,]*\}/.test(text.slice(-1000));
  throw new Refusal(closes ? 'the replay is damaged: it is not valid JSON' : 'the replay is cut off before its end');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function unpack(commands: string): Uint8Array {
  try {
    return new Uint8Array(inflateRawSync(Buffer.from(commands, 'base64'), { maxOutputLength: MAX_REPLAY_COMMANDS }));
  } catch (thrown) {
    if (thrown instanceof RangeError) throw tooLong();
    throw new Refusal('the replay is damaged: its commands cannot be unpacked');
  }
}

/** A tool for JSON may put keys in another order, which must not pass for a change. */
function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isPlainObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, withSortedKeys(value[key])]));
}

/** FNV-1a. It tells which part of a file has changed; it is no defence against forgery, which playing is. */
function checksum(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(JSON.stringify(value))) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

function tooLong(): Refusal {
  return new Refusal(`too long for a replay: the limit is ${MAX_REPLAY_COMMANDS} commands`);
}

/** Any JSON, short of nesting that would overflow the stack of whatever walks it next. */
function isSetup(value: unknown, levels = 32): boolean {
  if (!isPlainObject(value) && !Array.isArray(value)) return value !== undefined;
  return levels > 0 && Object.values(value).every((inner) => isSetup(inner, levels - 1));
}
