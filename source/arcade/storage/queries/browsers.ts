import { randomInt } from 'node:crypto';
import { ALPHABET } from '../../../kit/rules/seed.js';
import { type BrowserId, identifyBrowser, sha256 } from '../browser-id.js';
import type { Db } from '../database/schema.js';
import { BROWSER, hasKey, JOIN_CODE_MINUTES, type Pairing, type PlayerId } from '../storage.js';
import type { Context } from './context.js';
import { banStatus } from './players.js';
import { mergePlayers } from './upkeep/merge.js';

/** Enough of a token's digest to tell one player's browsers apart. */
const PAIRING_ID_LENGTH = 8;

/** However it was typed. */
const hashedCode = (code: string) => sha256(code.toLowerCase().replace(/[^a-z\d]/g, ''));

export function playerOf(context: Context, token: string): Promise<PlayerId> {
  return noteBrowser(context, identifyBrowser(token));
}

/** Only a paired browser has a row, so a stranger adds none. */
export async function noteBrowser(context: Context, { digest, own }: BrowserId): Promise<PlayerId> {
  const { db, at } = context;
  const paired = await db
    .updateTable('browsers')
    .set({ at, own })
    .where('token', '=', digest)
    .returning('player')
    .executeTakeFirst();
  if (!paired) return own;
  // A game that ended in another tab at the moment of pairing was stored under the browser's own player.
  if (await db.selectFrom('results').select('id').where('player', '=', own).limit(1).executeTakeFirst()) {
    await db.transaction().execute((within) => mergePlayers({ ...context, db: within }, own, paired.player));
  }
  return paired.player;
}

/** The key that a browser's own player has been paired with since it arrived, or else the same player. */
export async function followPairing(db: Db, player: PlayerId): Promise<PlayerId> {
  if (!player.startsWith(BROWSER)) return player;
  const paired = await db.selectFrom('browsers').select('player').where('own', '=', player).executeTakeFirst();
  return paired?.player ?? player;
}

export async function issueCode({ db, at }: Context, player: PlayerId): Promise<string | null> {
  if (!hasKey(player)) return null;
  const half = () => Array.from({ length: 4 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
  const code = `${half()}-${half()}`;
  const issued = { code: hashedCode(code), expires: at + JOIN_CODE_MINUTES * 60_000 };
  await db.deleteFrom('join_codes').where('expires', '<=', at).execute();
  await db
    .insertInto('join_codes')
    .values({ player, ...issued })
    .onConflict((conflict) => conflict.column('player').doUpdateSet(issued))
    .execute();
  return code;
}

export function join(context: Context, token: string, code: string): Promise<{ player: PlayerId } | 'refused'> {
  const { digest, own } = identifyBrowser(token);
  return context.db.transaction().execute(async (db) => {
    const within = { ...context, db };
    const before = await db.selectFrom('browsers').select('player').where('token', '=', digest).executeTakeFirst();
    if ((await banStatus(within, before?.player ?? own)) === 'banned') return 'refused';
    const spent = await db
      .deleteFrom('join_codes')
      .where('code', '=', hashedCode(code))
      .where('expires', '>', context.now)
      .returning('player')
      .executeTakeFirst();
    if (!spent) return 'refused';
    const row = { ...spent, own, at: context.at, since: context.at };
    await db
      .insertInto('browsers')
      .values({ token: digest, ...row })
      .onConflict((conflict) => conflict.column('token').doUpdateSet(row))
      .execute();
    await mergePlayers(within, own, spent.player);
    return { player: spent.player };
  });
}

export async function pairings({ db }: Context, player: PlayerId): Promise<Pairing[]> {
  const rows = await db.selectFrom('browsers').selectAll().where('player', '=', player).orderBy('at', 'desc').execute();
  return rows.map(({ token, own, since, at }) => ({ id: token.slice(0, PAIRING_ID_LENGTH), own, since, seen: at }));
}

export async function endPairings({ db }: Context, player: PlayerId, id: string | null): Promise<number> {
  const rows = await db.selectFrom('browsers').select('token').where('player', '=', player).execute();
  const ended = rows.filter(({ token }) => id === null || token.slice(0, PAIRING_ID_LENGTH) === id);
  for (const { token } of ended) await db.deleteFrom('browsers').where('token', '=', token).execute();
  if (id === null) await db.deleteFrom('join_codes').where('player', '=', player).execute();
  return ended.length;
}
