import { Socket } from 'node:net';
import { CompiledQuery, type DatabaseConnection, Kysely, PostgresDialect, PostgresDriver } from 'kysely';
import pg from 'pg';
import type { Connection } from './database.js';
import type { Tls } from './postgres-tls.js';
import type { Schema } from './schema.js';

const CONNECTIONS = 8;
/** For connecting and for each statement. A database that takes longer counts as away. */
const PATIENCE_MS = 2000;
/** Frees the locks of a server that vanished in the middle of a transaction. */
const ABANDONED_TRANSACTION_MS = 10_000;

/** Nothing is set at start-up or for a session: PgBouncer refuses the one, and lends the other to strangers. */
class Driver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    const limit = `set local idle_in_transaction_session_timeout = ${ABANDONED_TRANSACTION_MS}`;
    await connection.executeQuery(CompiledQuery.raw(`begin; ${limit}`));
  }
}

/** Connections to one database, made as they are needed. */
export function openPool(url: string, ssl: Tls, statementMs = PATIENCE_MS): Connection {
  const sockets = new Set<Socket>();
  const pool = new pg.Pool({
    connectionString: url,
    ssl,
    application_name: 'arcade-tui',
    max: CONNECTIONS,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: statementMs,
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

  const dialect = Object.assign(new PostgresDialect({ pool }), { createDriver: () => new Driver({ pool }) });
  const db = new Kysely<Schema>({ dialect });
  const close = async () => {
    const ended = db.destroy();
    // A database that hangs would never answer a goodbye.
    for (const socket of sockets) socket.destroy();
    await ended;
  };
  return { db, close };
}
