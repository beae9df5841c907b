import { messageOf, Refusal } from '../../kit/rules/refusal.js';
import type { Rules } from '../../kit/rules/rules.js';
import { printable } from '../../kit/rules/text/printable.js';
import { CALLS, type Call, playerOfCall } from './calls.js';
import { type Connection, type Database, Unusable } from './database/database.js';
import { describeLocation, type Env, isPostgres, NO_HOME, NOWHERE } from './location.js';
import type { Backend, Fault, Reply, Request } from './protocol.js';
import type { Context } from './queries/context.js';
import * as queries from './queries/queries.js';

const QUERIES: Readonly<Record<Call, unknown>> = queries;

/** Runs requests on the database. It connects at the first, and again after a fault. */
export class QueryRunner implements Backend {
  private database: Promise<Database> | null = null;
  private connection: Promise<Connection> | null = null;

  constructor(
    private readonly location: string,
    private readonly games: readonly Rules[],
    private readonly env: Env = {},
  ) {}

  async send(request: Request): Promise<Reply> {
    this.database ??= databaseAt(this.location, this.env);
    try {
      return await this.run(await this.database, request);
    } catch (thrown) {
      return { fault: { kind: 'lasting', cause: printable(messageOf(thrown), 300) } };
    }
  }

  async close(): Promise<void> {
    const { connection } = this;
    this.connection = null;
    // One that never opened, or is already broken, has nothing more to lose.
    await connection?.then((open) => open.close()).catch(() => {});
  }

  private async run(database: Database, { call, args, at, now }: Request): Promise<Reply> {
    if (!this.connection && CALLS[call].kind === 'read' && !database.exists()) return { answer: undefined };
    this.connection ??= database.connect();
    const { connection } = this;
    try {
      const context = { db: (await connection).db, games: this.games, at, now };
      const query = QUERIES[call] as (context: Context, ...args: readonly unknown[]) => unknown;
      // A tab that was open when its browser was paired still names the browser's own player.
      const named = playerOfCall(call, args);
      const player = named && (await queries.followPairing(context.db, named));
      return { answer: await query(context, ...args.map((each) => (each === named ? player : each))) };
    } catch (thrown) {
      const fault = this.faultOf(database, thrown);
      const opened = await connection.then(Boolean, () => false);
      const keep = opened && (fault.kind === 'refused' || fault.kind === 'unwritable');
      if (!keep && this.connection === connection) await this.close();
      // A failure to open is never the request's own fault.
      const kind = !opened && fault.kind === 'refused' ? 'away' : fault.kind;
      return { fault: { kind, cause: printable(fault.cause, 500) } };
    }
  }

  private faultOf(database: Database, thrown: unknown): Fault {
    if (thrown instanceof Refusal) return { kind: 'refused', cause: thrown.message };
    if (thrown instanceof Unusable) return { kind: 'lasting', cause: `${database.name} ${thrown.message}` };
    return database.diagnose(thrown);
  }
}

/** Each driver is loaded only for its own kind of location. */
async function databaseAt(location: string, env: Env): Promise<Database> {
  if (location === NOWHERE) throw new Error(NO_HOME);
  if (isPostgres(location)) return (await import('./database/postgres.js')).postgresAt(location, env);
  if (location.includes('://')) throw new Error(`${describeLocation(location)} is not a folder or a postgres:// URL`);
  return (await import('./database/sqlite.js')).sqliteIn(location);
}
