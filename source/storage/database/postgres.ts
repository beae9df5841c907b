import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { messageOf } from '../../core/refusal.js';
import { describeLocation } from '../location.js';
import type { Fault } from '../protocol.js';
import type { Connection, Database } from './database.js';
import { migrate } from './migrations.js';
import type { Schema } from './schema.js';

const CONNECTIONS = 8;
/** For connecting and for each statement. A database that takes longer counts as away. */
const PATIENCE_MS = 2000;
/** Frees the locks of a server that vanished in the middle of a transaction. */
const ABANDONED_TRANSACTION_MS = 10_000;
/** Any number, as long as every server uses the same: "arcade" in ASCII. */
const MIGRATION_LOCK = 0x617263616465;
/** The classes of SQLSTATE that blame a statement's data, which trying again would not mend. */
const BAD_DATA = /^(21|22|23|54)/;

export function postgresAt(url: string): Database {
  const name = describeLocation(url);
  return {
    name,
    exists: () => true,
    connect: () => connect(url),
    diagnose(thrown): Fault {
      if (!URL.canParse(url.replace('@/', '@host/'))) return { kind: 'lasting', cause: `${name} is not a valid URL` };
      if (thrown instanceof pg.DatabaseError) {
        if (BAD_DATA.test(thrown.code ?? '')) return { kind: 'refused', cause: thrown.message };
        return { kind: 'away', cause: `${name} answers "${thrown.message}"` };
      }
      // The driver's own words are left out: with a mistyped URL they can quote part of the password as a host.
      const code = thrown instanceof Error && 'code' in thrown ? ` (${String(thrown.code)})` : '';
      const why = /password must be/.test(messageOf(thrown)) ? 'needs a password' : `cannot be reached${code}`;
      return { kind: 'away', cause: `${name} ${why}` };
    },
  };
}

async function connect(url: string): Promise<Connection> {
  const sockets = new Set<Socket>();
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'arcade-tui',
    max: CONNECTIONS,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    idle_in_transaction_session_timeout: ABANDONED_TRANSACTION_MS,
    allowExitOnIdle: true,
    stream() {
      const socket = new Socket();
      sockets.add(socket);
      return socket.once('close', () => sockets.delete(socket));
    },
  });
  // A broken connection also fails its next query, which is where it is dealt with. Unheard, these would be fatal.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  const close = async () => {
    const ended = db.destroy();
    // A database that hangs would never answer a goodbye.
    for (const socket of sockets) socket.destroy();
    await ended;
  };
  try {
    await migrate(db, (transaction) => sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction));
    return { db, close };
  } catch (thrown) {
    await close();
    throw thrown;
  }
}
