import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from 'kysely';

/** Kysely's own SQLite dialect, over the `node:sqlite` interface in place of better-sqlite3's. */
export function sqliteDialect(file: DatabaseSyncInstance): Dialect {
  // The binding frees a statement only when it is collected, so each is prepared once. Values are never in the text.
  const statements = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    const statement = file.prepare(sql);
    const prepared = {
      reader: statement.columns().length > 0,
      all: (parameters: readonly unknown[]) => statement.all(...parameters),
      run: (parameters: readonly unknown[]) => statement.run(...parameters),
      iterate: (parameters: readonly unknown[]) => statement.iterate(...parameters),
    };
    statements.set(sql, prepared);
    return prepared;
  }
  const config = {
    database: { close: () => file.close(), prepare: (sql: string) => statements.get(sql) ?? prepare(sql) },
  };

  class Driver extends SqliteDriver {
    // A plain `begin` fails at its first write, without waiting, if another process has written since it read.
    override async beginTransaction(connection: DatabaseConnection): Promise<void> {
      await connection.executeQuery(CompiledQuery.raw('begin immediate'));
    }

    // On a full disk SQLite rolls back by itself, and the error of a second rollback would hide that cause.
    override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
      if (file.isTransaction) await super.rollbackTransaction(connection);
    }
  }

  return Object.assign(new SqliteDialect(config), { createDriver: () => new Driver(config) });
}
