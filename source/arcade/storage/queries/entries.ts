import { Refusal } from '../../../kit/rules/refusal.js';
import type { Aid } from '../../../kit/rules/rules.js';
import type { Result } from '../database/schema.js';
import type { Entry } from '../storage.js';
import { type Context, presenterOf } from './context.js';
import { named } from './labels.js';
import { playAgain } from './play-again.js';
import { replay } from './replays.js';

/** What one read may spend on older games' details: twenty minutes of play, which takes a fraction of a second. */
const CATCH_UP = { steps: 72_000, games: 20, work: 2_000_000 };

/** The entries of some results, in the order given. */
export async function entriesOf(context: Context, wanted: readonly { readonly result: string }[]): Promise<Entry[]> {
  if (wanted.length === 0) return [];
  const ids = wanted.map(({ result }) => result);
  const rows = await context.db
    .selectFrom('results')
    .leftJoin('players', 'players.id', 'results.player')
    .selectAll('results')
    .select('players.name')
    .where('results.id', 'in', ids)
    .execute();
  rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  await fillInDetails(context, rows);
  return (await named(context, rows)).map((row) => entryOf(context, row));
}

function entryOf(context: Context, row: Result & { name: string | null; tableName: string }): Entry {
  const { title, score, mode } = presenterOf(context, row.game);
  const isCrew = mode?.sharing?.sides === 'crew';
  return {
    id: row.id,
    game: row.game,
    title,
    table: row.setup,
    tableName: row.tableName,
    day: row.day || null,
    player: row.player,
    name: row.name,
    seed: row.seed,
    steps: row.steps,
    at: row.at,
    won: row.won === 1,
    score: row.score === null ? null : score(row.score),
    detail: row.detail || null,
    shared: row.places === null ? null : { place: row.place, of: row.places, isCrew },
    aids: row.aids ? (row.aids.split(' ') as Aid[]) : [],
  };
}

/** Games from format 1 are played again as they come to be shown, a few at each read. No game of turns had a detail. */
async function fillInDetails(context: Context, rows: readonly Result[]): Promise<void> {
  const unknown = rows.filter((row) => row.detail === null && presenterOf(context, row.game).mode?.pace.by === 'tick');
  let steps = 0;
  for (const row of unknown.slice(0, CATCH_UP.games)) {
    if (steps >= CATCH_UP.steps) return;
    steps += row.steps;
    row.detail = await detailOf(context, row.id);
    // It only spares the next read some work, so a disk that is full must not fail this one.
    const update = context.db.updateTable('results').set({ detail: row.detail }).where('id', '=', row.id);
    if (!(await update.execute().catch(() => null))) return;
  }
}

async function detailOf(context: Context, id: string): Promise<string> {
  try {
    const stored = await replay(context, id);
    return stored ? (await playAgain(stored, context.games, CATCH_UP.work)).detail : '';
  } catch (thrown) {
    if (thrown instanceof Refusal) return '';
    throw thrown;
  }
}
