import * as v from 'valibot';
import type { Call, Calls } from '../storage/calls.js';
import type { PlayerId } from '../storage/storage.js';

const MAX_ROWS = 1000;
const MAX_SETTINGS_LENGTH = 32_768;

/** PostgreSQL refuses a text with a NUL in it. */
const text = v.pipe(v.string(), v.maxLength(400), v.excludes('\0'));
const rows = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_ROWS));
const table = v.object({ game: text, table: text, day: v.nullable(text) });
const ladder = v.object({ game: text, league: v.picklist(['people', 'programs']) });
const seed = v.pipe(v.string(), v.maxLength(1000));
const start = v.object({ game: text, rules: v.number(), setup: v.unknown() });
const attempt = v.object({ id: text, game: text, rules: v.number(), seed, setup: v.unknown() });
const settings = v.pipe(
  v.record(text, v.unknown()),
  v.check((patch) => JSON.stringify(patch).length <= MAX_SETTINGS_LENGTH),
);

/** JSON has no undefined in a list. */
const optional = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );

/** Stands for the caller until `argumentsOf` puts their id in its place. No `text` can be mistaken for it. */
const CALLER = '\0caller';
/** Whoever a client names, the call is made as its own player. */
const own = v.pipe(
  v.string(),
  v.transform(() => CALLER),
);

const SCHEMAS = {
  profile: v.tuple([own]),
  rename: v.tuple([own, text]),
  changeSettings: v.tuple([own, settings]),
  saves: v.tuple([own]),
  discard: v.tuple([own, text]),
  noteAid: v.tuple([own, attempt, v.picklist(['coach', 'undo', 'retry', 'practice'])]),
  aidsOf: v.tuple([own, attempt]),
  tableOf: v.tuple([start]),
  tables: v.tuple([v.nullish(v.object({ player: v.optional(own), day: v.optional(text) }), {})]),
  challenges: v.tuple([own, rows]),
  place: v.tuple([table, own]),
  top: v.tuple([table, rows, optional(own)]),
  bests: v.tuple([own, text]),
  replay: v.tuple([text]),
  highlights: v.tuple([rows]),
  recent: v.tuple([own, rows]),
  history: v.tuple([own, table, rows]),
  stats: v.tuple([own]),
  toBeat: v.tuple([table, own]),
  passedBy: v.tuple([own]),
  dailies: v.tuple([own]),
  dailyTable: v.tuple([start, text, own]),
  bestReplay: v.tuple([table, own]),
  ladders: v.tuple([]),
  ladder: v.tuple([ladder, rows]),
  rungsOf: v.tuple([ladder, own]),
  crewTables: v.tuple([]),
  crews: v.tuple([v.object({ game: text, table: text, size: rows }), rows]),
  isNameRemoved: v.tuple([text]),
  issueCode: v.tuple([own]),
  pairings: v.tuple([own]),
  endPairings: v.tuple([own, v.nullable(text)]),
} satisfies { readonly [Name in Call]?: v.GenericSchema<unknown, Parameters<Calls[Name]>> };

/** The storage calls that a client may make. `save` and `record` carry a log, and have messages of their own. */
export type ClientCall = keyof typeof SCHEMAS;
export const CLIENT_CALLS = Object.keys(SCHEMAS) as ClientCall[];

/** A paired browser plays as its key. With these it could outlast being signed out, or sign the key's others out. */
export const KEY_CALLS: readonly ClientCall[] = ['issueCode', 'pairings', 'endPairings'];

/** The arguments of a client's call, checked and made as its own player. Null if they are not that call's. */
export function argumentsOf(call: ClientCall, given: unknown, player: PlayerId): unknown[] | null {
  const checked = v.safeParse(SCHEMAS[call], given, { abortEarly: true });
  if (!checked.success) return null;
  return checked.output.map((value: unknown) => {
    if (value === CALLER) return player;
    return v.is(v.looseObject({ player: v.literal(CALLER) }), value) ? { ...value, player } : value;
  });
}
