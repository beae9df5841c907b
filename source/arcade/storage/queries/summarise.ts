import { DAY_MS, dayOfSeed } from '../../../kit/rules/seed.js';
import { ALL_TIME, type Db, type Result } from '../database/schema.js';

/** Counts a result in the summaries. The caller holds the player's lock, so the player's rows stand still. */
export async function summarise(db: Db, result: Result, merit: number | null): Promise<void> {
  const { player, game, setup } = result;
  await db
    .insertInto('play_days')
    .values({ player, day: Math.floor(result.at / DAY_MS) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await addToCareer(db, result);
  if (merit === null) return;
  await addToDailies(db, result);
  await db
    .insertInto('progress')
    .values({ player, game, setup, merit })
    .onConflict((conflict) =>
      conflict.columns(['player', 'game', 'setup']).doUpdateSet({ merit }).where('progress.merit', '>', merit),
    )
    .execute();
  if (result.aids) return;
  for (const day of new Set([ALL_TIME, result.day])) await rank(db, { ...result, day }, merit);
}

async function addToCareer(db: Db, { player, game, won, aids, match, place }: Result): Promise<void> {
  const isVoid = match !== null && place === null;
  const counts = !aids && !isVoid;
  const before = (await db
    .selectFrom('careers')
    .selectAll()
    .where(({ and }) => and({ player, game }))
    .executeTakeFirst()) ?? { games: 0, wins: 0, streak: 0, longest_streak: 0, aided_wins: 0 };
  const unaidedStreak = won ? before.streak + 1 : 0;
  const streak = counts ? unaidedStreak : before.streak;
  const career = {
    games: before.games + 1,
    wins: before.wins + (counts ? won : 0),
    aided_wins: before.aided_wins + (aids ? won : 0),
    streak,
    longest_streak: Math.max(before.longest_streak, streak),
  };
  await db
    .insertInto('careers')
    .values({ player, game, ...career })
    .onConflict((conflict) => conflict.columns(['player', 'game']).doUpdateSet(career))
    .execute();
}

async function addToDailies(db: Db, { player, game, seed, score, won, day, aids }: Result): Promise<void> {
  // A hint is forgiven, but a game that was only watched is not done.
  if (score === null || !dayOfSeed(seed) || aids.includes('autopilot')) return;
  const key = { player, game, seed };
  const before = await db
    .selectFrom('dailies')
    .selectAll()
    .where(({ and }) => and(key))
    .executeTakeFirst();
  // Two results that both count come only from a merge of players, and then the better stands.
  const other = before && !before.aids.includes('practice') ? before : null;
  const result =
    before && aids.includes('practice')
      ? before
      : {
          lowest: Math.min(score, other?.lowest ?? score),
          highest: Math.max(score, other?.highest ?? score),
          won: other?.won || won,
          aids,
        };
  const daily = { ...result, on_day: before?.on_day || Number(day !== ALL_TIME) };
  await db
    .insertInto('dailies')
    .values({ ...key, ...daily })
    .onConflict((conflict) => conflict.columns(['player', 'game', 'seed']).doUpdateSet(daily))
    .execute();
}

async function rank(db: Db, { id, player, game, setup, day, number, at }: Result, merit: number): Promise<void> {
  const table = { day, game, setup };
  await db
    .insertInto('ranks')
    .values({ ...table, player, merit, number, result: id })
    .execute();

  const before = await db
    .selectFrom('leaders')
    .select(['merit', 'at', 'result', 'games'])
    .where(({ and }) => and({ ...table, player }))
    .executeTakeFirst();
  const best = before && before.merit <= merit ? before : { merit, at, result: id };
  const leader = { ...best, games: (before?.games ?? 0) + 1 };
  await db
    .insertInto('leaders')
    .values({ ...table, player, ...leader })
    .onConflict((conflict) => conflict.columns(['player', 'day', 'game', 'setup']).doUpdateSet(leader))
    .execute();

  // Shared between players, and so counted by the database.
  await db
    .insertInto('boards')
    .values({ ...table, games: 1 })
    .onConflict((conflict) =>
      conflict.columns(['day', 'game', 'setup']).doUpdateSet((set) => ({ games: set('boards.games', '+', 1) })),
    )
    .execute();
}
