import { mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Kysely, sql } from 'kysely';
import { messageOf } from '../../../kit/rules/refusal.js';
import { IN_MEMORY } from '../location.js';
import type { Fault } from '../protocol.js';
import { type Connection, type Database, Unusable } from './database.js';
import { migrate, SCHEMA_VERSION, versionOf } from './migrations.js';
import type { Db, Schema } from './schema.js';
import { sqliteDialect } from './sqlite-dialect.js';

const SQLITE_FILE = 'arcade.db';

const LOCK_WAIT_MS = 3000;
const SMALLEST_DATABASE_BYTES = 512;
/** Up to this size every page is checked before the first write. Damage in a larger file is found when it is read. */
const LARGEST_CHECKED_BYTES = 16 * 1024 * 1024;
const WAL_TRIES = 40;
const WAL_PAUSE_MS = 25;

const DAMAGED = 'is damaged, and was left as it is; move it away to start afresh';

type Open = (path: string, options: { readOnly: boolean }) => Db;

export async function sqliteIn(folder: string): Promise<Database> {
  const open = await loadSqlite();
  const path = folder === IN_MEMORY ? IN_MEMORY : resolve(folder, SQLITE_FILE);
  return {
    name: path,
    exists: () => path === IN_MEMORY || sizeOf(path) !== null,
    connect: () => connect(open, path),
    diagnose: (thrown) => diagnose(path, messageOf(thrown)),
  };
}

async function connect(open: Open, path: string): Promise<Connection> {
  const version = path === IN_MEMORY ? 0 : await inspect(open, path);
  if (path !== IN_MEMORY) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const db = open(path, { readOnly: false });
  try {
    await switchToWriteAheadLog(db);
    await sql`pragma synchronous = full`.execute(db);
    if (version < SCHEMA_VERSION) await migrate(db);
    return { db, close: () => db.destroy() };
  } catch (thrown) {
    await db.destroy();
    throw thrown;
  }
}

/** The version of a file that is sound and ours. Read-only, since even closing a writable one can change it. */
async function inspect(open: Open, path: string): Promise<number> {
  const size = sizeOf(path);
  if (!size) return 0;
  // SQLite would take a one-byte file for an empty one, and write over it.
  if (size < SMALLEST_DATABASE_BYTES) throw new Unusable(DAMAGED);
  const db = open(path, { readOnly: true });
  try {
    const { rows } = await sql<{ name: string }>`select name from sqlite_master`.execute(db);
    if (rows.length === 0) return 0;
    if (!rows.some(({ name }) => name === 'schema_version')) throw new Unusable('belongs to another program');
    const version = await versionOf(db);
    if (size > LARGEST_CHECKED_BYTES) return version;
    const check = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
    if (check.rows[0]?.quick_check !== 'ok') throw new Unusable(DAMAGED);
    return version;
  } catch (thrown) {
    // A process killed while creating the file leaves a journal, which only a writer can roll back.
    if (/readonly/.test(messageOf(thrown)) && sizeOf(`${path}-journal`)) return 0;
    throw thrown;
  } finally {
    await db.destroy();
  }
}

/** The package is optional, since npm would refuse to install the games wherever it has no build. */
async function loadSqlite(): Promise<Open> {
  const { DatabaseSync } = await import('@photostructure/sqlite').catch(() => {
    throw new Error('SQLite is not installed or has no build for this platform, so nothing is kept');
  });
  return (path, { readOnly }) =>
    new Kysely<Schema>({ dialect: sqliteDialect(new DatabaseSync(path, { readOnly, timeout: LOCK_WAIT_MS })) });
}

/** When two processes switch a new file at once, one is told "locked" without the usual wait. */
async function switchToWriteAheadLog(db: Db): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      await sql`pragma journal_mode = wal`.execute(db);
      return;
    } catch (thrown) {
      if (tries === WAL_TRIES || !/locked/.test(messageOf(thrown))) throw thrown;
      await pause(WAL_PAUSE_MS);
    }
  }
}

function sizeOf(path: string): number | null {
  try {
    return statSync(path).size;
  } catch {
    // Whatever stands in the way is reported by the first write.
    return null;
  }
}

/** By the words, since the binding leaves the code out of errors that arise while a statement runs. */
function diagnose(path: string, message: string): Fault {
  const unwritable = (cause: string): Fault => ({ kind: 'unwritable', cause });
  if (/malformed|not a database|unsupported file format|no such (table|column)/.test(message)) {
    return { kind: 'lasting', cause: `${path} ${DAMAGED}` };
  }
  if (/locked|locking protocol/.test(message)) return unwritable(`another program has locked ${path}`);
  if (/disk is full|^ENOSPC|^EDQUOT/.test(message)) return unwritable(`the disk that holds ${path} is full`);
  if (/disk I\/O/.test(message)) return unwritable(`the disk that holds ${path} is full or failing`);
  if (/^ENOTDIR|^EEXIST/.test(message)) return unwritable(`${dirname(path)} cannot be made, as a file is in the way`);
  if (/readonly|unable to open|^E[A-Z]+:/.test(message)) return unwritable(`${path} cannot be written`);
  if (/connection has been closed|not open|destroyed/.test(message))
    return { kind: 'away', cause: `${path} was closed` };
  return { kind: 'refused', cause: message };
}
