import { createHash, randomInt } from 'node:crypto';
import { ALPHABET } from '../../../kit/rules/seed.js';
import { BROWSER, hasKey, JOIN_CODE_MINUTES, type PlayerId } from '../storage.js';
import { type Context, digestOf } from './context.js';
import { banStatus } from './players.js';
import { mergePlayers } from './upkeep/merge.js';

const hashed = (secret: string) => createHash('sha256').update(secret).digest('hex');
/** However it was typed. */
const hashedCode = (code: string) => hashed(code.toLowerCase().replace(/[^a-z\d]/g, ''));

export async function playerOf({ db, at }: Context, token: string): Promise<PlayerId> {
  // Made from the token, so that only a browser that is joined to a key needs a row, and a stranger adds none.
  const own = BROWSER + digestOf(['player', token]);
  const joined = await db
    .updateTable('browsers')
    .set({ at })
    .where('token', '=', hashed(token))
    .returning('player')
    .executeTakeFirst();
  return joined?.player ?? own;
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
  return context.db.transaction().execute(async (db) => {
    const within = { ...context, db };
    const was = await playerOf(within, token);
    if ((await banStatus(within, was)) === 'banned') return 'refused';
    const spent = await db
      .deleteFrom('join_codes')
      .where('code', '=', hashedCode(code))
      .where('expires', '>', context.now)
      .returning('player')
      .executeTakeFirst();
    if (!spent) return 'refused';
    const row = { ...spent, at: context.at };
    await db
      .insertInto('browsers')
      .values({ token: hashed(token), ...row })
      .onConflict((conflict) => conflict.column('token').doUpdateSet(row))
      .execute();
    if (!hasKey(was)) await mergePlayers(within, was, spent.player);
    return { player: spent.player };
  });
}
