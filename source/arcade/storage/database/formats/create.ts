import type { ColumnDataType } from 'kysely';
import type { Db } from '../schema.js';

export const text = 'text';
export const integer = 'integer';
/** Exact for any whole number that JavaScript has, and unlike bigint it comes back from both drivers as a number. */
export const wide = 'double precision';

type Columns = Readonly<Record<string, ColumnDataType>>;

export async function createTable(db: Db, name: string, key: Columns, required: Columns = {}, optional: Columns = {}) {
  let table = db.schema.createTable<string>(name).addPrimaryKeyConstraint(`${name}_key`, Object.keys(key) as never[]);
  for (const [column, type] of Object.entries({ ...key, ...required })) {
    table = table.addColumn(column, type, (definition) => definition.notNull());
  }
  for (const [column, type] of Object.entries(optional)) table = table.addColumn(column, type);
  await table.execute();
}

export function createIndex(db: Db, name: string, table: string, columns: string[]): Promise<void> {
  return db.schema.createIndex(name).on(table).columns(columns).execute();
}
