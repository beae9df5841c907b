import { Refusal } from '../../../kit/rules/refusal.js';
import { cleanName, isReserved, likenessOf } from '../name.js';
import type { PlayerId, Profile, Settings } from '../storage.js';
import { type Context, countOf } from './context.js';

/** Stored with a player's settings, so that a name that was cleared or removed is not given again. */
const WAS_NAMED = 'wasNamed';

export async function profile({ db }: Context, player: PlayerId): Promise<Profile> {
  const row = await db.selectFrom('players').select('name').where('id', '=', player).executeTakeFirst();
  const settings = await db.selectFrom('settings').select(['key', 'value']).where('player', '=', player).execute();
  return {
    name: row?.name ?? null,
    settings: Object.fromEntries(settings.map(({ key, value }) => [key, JSON.parse(value)])),
  };
}

/** Far more than the app has. A client could otherwise make up names without end. */
const MAX_SETTINGS = 500;

export async function changeSettings({ db }: Context, player: PlayerId, patch: Settings): Promise<boolean> {
  // In one order, so that two servers cannot each hold a row that the other wants.
  const keys = Object.keys(patch).sort();
  await db.transaction().execute(async (transaction) => {
    for (const key of keys) {
      const value = JSON.stringify(patch[key] ?? null);
      const change =
        value === 'null'
          ? transaction.deleteFrom('settings').where('player', '=', player).where('key', '=', key)
          : transaction
              .insertInto('settings')
              .values({ player, key, value })
              .onConflict((conflict) => conflict.columns(['player', 'key']).doUpdateSet({ value }));
      await change.execute();
    }
    const count = await countOf(transaction.selectFrom('settings').where('player', '=', player));
    if (count > MAX_SETTINGS) throw new Refusal(`a player has at most ${MAX_SETTINGS} settings`);
  });
  return true;
}

export async function rename(context: Context, player: PlayerId, text: string): Promise<'renamed' | 'refused'> {
  const name = cleanName(text) || null;
  const likeness = name && likenessOf(name);
  if (name && (isReserved(name) || (await isNameRemoved(context, name)))) return 'refused';
  await context.db
    .insertInto('players')
    .values({ id: player, name, likeness, banned: 0, games: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name, likeness }))
    .execute();
  return 'renamed';
}

export async function nameNewcomer(context: Context, player: PlayerId, suggestion: string): Promise<boolean> {
  const { name, settings } = await profile(context, player);
  if (name !== null || settings[WAS_NAMED] || (await rename(context, player, suggestion)) === 'refused') return false;
  return changeSettings(context, player, { [WAS_NAMED]: true });
}

export async function isNameRemoved({ db }: Context, name: string): Promise<boolean> {
  const removed = db.selectFrom('removed_names').selectAll().where('likeness', '=', likenessOf(name));
  return (await removed.executeTakeFirst()) !== undefined;
}

export async function moderation({ db }: Context): Promise<{ banned: PlayerId[]; removedNames: string[] }> {
  const banned = db.selectFrom('players').select('id').where('banned', '=', 1);
  const browsers = await db.selectFrom('browsers').select('own').where('player', 'in', banned).execute();
  const removed = await db.selectFrom('removed_names').selectAll().execute();
  return {
    banned: [...(await banned.execute()).map(({ id }) => id), ...browsers.flatMap(({ own }) => own ?? [])],
    removedNames: removed.map(({ likeness }) => likeness),
  };
}

export function removeName({ db }: Context, name: string): Promise<number> {
  const likeness = likenessOf(name);
  return db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('removed_names')
      .values({ likeness })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const { numUpdatedRows } = await transaction
      .updateTable('players')
      .set({ name: null, likeness: null })
      .where('likeness', '=', likeness)
      .executeTakeFirstOrThrow();
    return Number(numUpdatedRows);
  });
}

export async function banStatus({ db }: Context, player: PlayerId): Promise<'welcome' | 'banned'> {
  const row = await db.selectFrom('players').select('banned').where('id', '=', player).executeTakeFirst();
  return row?.banned ? 'banned' : 'welcome';
}

export async function setBanStatus({ db }: Context, player: PlayerId, to: 'welcome' | 'banned'): Promise<boolean> {
  const banned = Number(to === 'banned');
  await db
    .insertInto('players')
    .values({ id: player, banned, games: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ banned }))
    .execute();
  return true;
}
