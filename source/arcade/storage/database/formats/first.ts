import type { Db } from '../schema.js';
import { createIndex, createTable, integer, text, wide } from './create.js';

export async function firstFormat(db: Db): Promise<void> {
  const [player, game, setup, day] = [text, text, text, text] as const;

  await createTable(db, 'players', { id: text }, { banned: integer, games: integer }, { name: text, likeness: text });
  await createTable(db, 'removed_names', { likeness: text });
  await createTable(db, 'settings', { player, key: text }, { value: text });
  await createTable(db, 'saves', { player, id: text }, { game, at: wide, replay: text });
  await createTable(
    db,
    'results',
    { id: text },
    { player, number: integer, game, setup, day, seed: text, won: integer, aids: text, steps: integer, at: wide },
    { score: wide },
  );
  await createTable(db, 'replays', { result: text }, { replay: text });
  await createTable(db, 'ranks', { player, game, setup, day, number: integer }, { merit: wide, result: text });
  await createTable(
    db,
    'leaders',
    { player, day, game, setup },
    { merit: wide, at: wide, result: text, games: integer },
  );
  await createTable(db, 'boards', { day, game, setup }, { games: integer });
  await createTable(db, 'progress', { player, game, setup }, { merit: wide });
  await createTable(
    db,
    'careers',
    { player, game },
    { games: integer, wins: integer, streak: integer, longest_streak: integer },
  );
  await createTable(db, 'play_days', { player, day: integer });

  await createIndex(db, 'players_by_standing', 'players', ['banned', 'id']);
  await createIndex(db, 'results_by_player', 'results', ['player', 'number']);
  await createIndex(db, 'results_by_seed', 'results', ['player', 'seed']);
  await createIndex(db, 'ranks_by_merit', 'ranks', ['player', 'game', 'setup', 'day', 'merit', 'number']);
  await createIndex(db, 'leaders_by_merit', 'leaders', ['day', 'game', 'setup', 'merit', 'at', 'player']);
}
