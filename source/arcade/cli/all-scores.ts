import { makeTable } from '../../kit/canvas/text-table.js';
import { Refusal } from '../../kit/rules/refusal.js';
import type { Rules } from '../../kit/rules/rules.js';
import { makeCsv } from '../../kit/rules/text/csv.js';
import { printable } from '../../kit/rules/text/printable.js';
import type { EntryCursor } from '../storage/queries/every-entry.js';
import type { Entry, Storage } from '../storage/storage.js';

/** One player's games in one table. */
interface Marks {
  best: Entry;
  attempts: number;
  aidedAttempts: number;
  wins: number;
}

/** Every player's best in every table, by table and then best first. */
export async function allScores(storage: Storage, games: readonly Rules[]): Promise<Marks[]> {
  const order = ({ game }: Entry) => games.findIndex(({ id }) => id === game);
  const merit = (entry: Entry) => (entry.score?.value ?? 0) * (games[order(entry)]?.ranking.best === 'lowest' ? 1 : -1);
  // A game with aids stands behind any score that was made without, as it does in the tables.
  const kind = ({ score, aids }: Entry) => (score === null ? 2 : aids.length > 0 ? 1 : 0);
  const compare = (a: Entry, b: Entry) => kind(a) - kind(b) || merit(a) - merit(b) || a.at - b.at;

  const rows = new Map<string, Marks>();
  let after: EntryCursor | null = null;
  do {
    const batch: Awaited<ReturnType<Storage['everyEntry']>> = await storage.everyEntry(after);
    if (!batch) {
      const { trouble } = await storage.health();
      if (trouble || after) throw new Refusal(trouble ?? 'the database stopped answering');
      break;
    }
    for (const entry of batch.entries) {
      const key = JSON.stringify([entry.player, entry.game, entry.table, entry.day]);
      const marks = rows.get(key) ?? { best: entry, attempts: 0, aidedAttempts: 0, wins: 0 };
      rows.set(key, marks);
      if (compare(entry, marks.best) < 0) marks.best = entry;
      marks.attempts++;
      if (entry.aids.length > 0) marks.aidedAttempts++;
      if (entry.won) marks.wins++;
    }
    after = batch.next;
  } while (after);

  const { compare: byText } = new Intl.Collator('en', { numeric: true });
  const byTable = (a: Entry, b: Entry) =>
    order(a) - order(b) ||
    byText(a.tableName, b.tableName) ||
    byText(a.table, b.table) ||
    byText(a.day ?? '', b.day ?? '');
  return [...rows.values()].sort((a, b) => byTable(a.best, b.best) || compare(a.best, b.best));
}

/** The columns of the CSV, and the fields of the JSON. */
const FIELDS = {
  name: ({ best }: Marks) => best.name ?? 'Anonymous',
  game: ({ best }: Marks) => best.game,
  setup: ({ best }: Marks) => best.table,
  setupName: ({ best }: Marks) => best.tableName,
  day: ({ best }: Marks) => best.day,
  score: ({ best }: Marks) => best.score?.value ?? null,
  scoreText: ({ best }: Marks) => best.score?.text ?? null,
  aids: ({ best }: Marks) => best.aids.join(' '),
  attempts: ({ attempts }: Marks) => attempts,
  aidedAttempts: ({ aidedAttempts }: Marks) => aidedAttempts,
  wins: ({ wins }: Marks) => wins,
  at: ({ best }: Marks) => new Date(best.at).toISOString(),
  id: ({ best }: Marks) => best.id,
  player: ({ best }: Marks) => best.player,
};

export const allScoresAsCsv = (rows: readonly Marks[]): string => makeCsv(rows, FIELDS);

export function allScoresAsJson(rows: readonly Marks[]): string {
  const rowOf = (marks: Marks) => Object.fromEntries(Object.entries(FIELDS).map(([name, of]) => [name, of(marks)]));
  return `${JSON.stringify(rows.map((marks) => ({ ...rowOf(marks), aids: marks.best.aids })))}\n`;
}

export function allScoresAsText(rows: readonly Marks[]): string {
  const tables = new Map<string, Marks[]>();
  for (const marks of rows) {
    const { game, table, day } = marks.best;
    const key = JSON.stringify([game, table, day]);
    if (!tables.get(key)?.push(marks)) tables.set(key, [marks]);
  }
  const blocks = [...tables.values()].map((rows) => {
    const heading = rows
      .slice(0, 1)
      .map(({ best }) => [best.title, best.tableName, best.day].filter(Boolean).join(' · '));
    const lines = makeTable(rows, [
      { title: '', cell: (row) => `  ${printable(FIELDS.name(row))}`, left: true },
      { title: 'best', cell: ({ best }) => best.score?.text ?? 'no score' },
      { title: 'aids', cell: ({ best }) => best.aids.join(', '), left: true },
      { title: 'attempts', cell: ({ attempts }) => String(attempts) },
      { title: 'with aids', cell: ({ aidedAttempts }) => aidedAttempts > 0 && String(aidedAttempts) },
    ]);
    return [...heading, ...lines].map((line) => `${printable(line)}\n`).join('');
  });
  return blocks.join('\n');
}
