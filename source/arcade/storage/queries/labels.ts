import { Refusal } from '../../../kit/rules/refusal.js';
import { findRules, type Replay } from '../../../kit/rules/replay/replay.js';
import { parseReplay } from '../../../kit/rules/replay/replay-file.js';
import type { Rules } from '../../../kit/rules/rules.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { ALL_TIME, type Db, type Schema } from '../database/schema.js';
import type { TableKey } from '../storage.js';
import { type Context, digestOf, presenterOf } from './context.js';

const MAX_NAME_LENGTH = 60;

type Label = Schema['labels'];
type Key = Pick<Label, 'game' | 'setup'>;

/** Files a setup under its table, and answers the table's key. With `renames`, the table takes the setup's name. */
export async function claimTable(context: Context, game: Rules, setup: unknown, renames = true): Promise<string> {
  const label = labelOf(game, setup);
  if (!isLabelled(game)) return label.setup;
  // Of two contents that come at once for a new key, the one whose row goes in has it.
  if (!(await storedLabel(context, label))) await insert(context.db, label);
  const own = { ...label, setup: await keyOf(context, label) };
  if (!renames) await insert(context.db, own);
  else
    await context.db
      .insertInto('labels')
      .values(own)
      .onConflict((conflict) => conflict.columns(['game', 'setup']).doUpdateSet({ name: own.name }))
      .execute();
  return own.setup;
}

export async function tableOf(context: Context, start: Pick<Replay, 'game' | 'rules' | 'setup'>): Promise<TableKey> {
  const game = findRules(start, context.games);
  return { game: game.id, table: await keyOf(context, labelOf(game, game.parseSetup(start.setup))), day: null };
}

/** Gives rows the names of their tables. */
export async function named<Row extends Key>(context: Context, rows: readonly Row[]) {
  const names = new Map<string, string>();
  const result: (Row & { tableName: string })[] = [];
  for (const row of rows) {
    const id = JSON.stringify([row.game, row.setup]);
    const tableName = names.get(id) ?? (await storedLabel(context, row))?.name ?? row.setup;
    names.set(id, tableName);
    result.push({ ...row, tableName });
  }
  return result;
}

/** The game's own key, unless other content had it first. */
async function keyOf(context: Context, label: Label): Promise<string> {
  const holder = await storedLabel(context, label);
  return holder?.digest && holder.digest !== label.digest ? `${label.setup} ${label.digest}` : label.setup;
}

function isLabelled({ ranking }: Rules): boolean {
  return Boolean(ranking.name || ranking.content);
}

function labelOf({ id, ranking }: Rules, setup: unknown): Label {
  const key = ranking.table(setup);
  const name = printable(ranking.name?.(setup) || key, MAX_NAME_LENGTH);
  return { game: id, setup: key, name, digest: ranking.content ? digestOf([ranking.content(setup)]) : '' };
}

async function storedLabel(context: Context, { game, setup }: Key): Promise<Label | undefined> {
  const { mode } = presenterOf(context, game);
  if (mode && !isLabelled(mode)) return undefined;
  const labels = context.db.selectFrom('labels').selectAll();
  const stored = await labels.where(({ and }) => and({ game, setup })).executeTakeFirst();
  return stored ?? labelFromReplay(context, { game, setup });
}

/** A table from before there were labels gets one from its leading game. */
async function labelFromReplay({ db, games }: Context, key: Key): Promise<Label | undefined> {
  const leading = await db
    .selectFrom('leaders')
    .innerJoin('replays', 'replays.result', 'leaders.result')
    .select('replay')
    .where(({ and }) => and({ ...key, day: ALL_TIME }))
    .orderBy('merit')
    .limit(1)
    .executeTakeFirst();
  if (!leading) return undefined;
  try {
    const replay = parseReplay(leading.replay);
    const game = findRules(replay, games);
    const label = { ...labelOf(game, game.parseSetup(replay.setup)), ...key };
    // It only spares the next read some work, so a disk that is full must not fail this one.
    await insert(db, label).catch(() => {});
    return label;
  } catch (thrown) {
    if (thrown instanceof Refusal) return undefined;
    throw thrown;
  }
}

function insert(db: Db, label: Label) {
  return db
    .insertInto('labels')
    .values(label)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
