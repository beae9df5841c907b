import { Socket } from 'node:net';
import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Connection } from './database.js';
import type { Tls } from './postgres-tls.js';
import type { Schema } from './schema.js';

const CONNECTIONS = 8;
/** For connecting and for each statement. A database that takes longer counts as away. */
const PATIENCE_MS = 2000;
/** PostgreSQL has this much longer to say that it has cancelled a statement. After that it is taken to be silent. */
const CANCEL_MS = 500;
/** Frees the locks of a server that vanished in the middle of a transaction. */
const ABANDONED_TRANSACTION_MS = 10_000;

/**
 * Runs every statement in a transaction, so that PostgreSQL itself cancels one that takes too long. The limit can be
 * set nowhere else: PgBouncer refuses settings at start-up, and lends a session's settings to strangers.
 */
function withLimits(client: pg.PoolClient, statementMs: number): PostgresPoolClient {
  const begin = `begin; set local statement_timeout = ${statementMs};
    set local idle_in_transaction_session_timeout = ${ABANDONED_TRANSACTION_MS}`;
  let inTransaction = false;
  async function query(text: string, values: unknown[]) {
    if (inTransaction) {
      const result = await client.query(text, values);
      inTransaction = text !== 'commit' && text !== 'rollback';
      return result;
    }
    inTransaction = true;
    const begun = await client.query(begin);
    if (text === 'begin') return begun;
    const result = await client.query(text, values);
    await query('commit', []);
    return result;
  }
  // A connection that a failure left inside a transaction is closed, which rolls it back.
  const release = () => client.release(inTransaction);
  // Kysely's type also has a form of `query` for cursors, which are never used here.
  return { query: query as unknown as PostgresPoolClient['query'], release };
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
    query_timeout: statementMs + CANCEL_MS,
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

  const connect = async () => withLimits(await pool.connect(), statementMs);
  const dialect = new PostgresDialect({ pool: { connect, end: () => pool.end() } });
  const db = new Kysely<Schema>({ dialect });
  const close = async () => {
    const ended = db.destroy();
    // A database that hangs would never answer a goodbye.
    for (const socket of sockets) socket.destroy();
    await ended;
  };
  return { db, close };
}
