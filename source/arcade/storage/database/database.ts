import type { Fault } from '../protocol.js';
import type { Db } from './schema.js';

/** What differs between SQLite and PostgreSQL. The queries do not. */
export interface Database {
  /** Fit for a message: it holds no password. */
  readonly name: string;
  /** False only when it is certain that nothing was ever stored. */
  exists(): boolean;
  /** Opens it, creating and migrating as needed. */
  connect(): Promise<Connection>;
  diagnose(thrown: unknown): Fault;
}

export interface Connection {
  readonly db: Db;
  close(): Promise<void>;
}

/** A database that must be left as it is. The message follows its name, as in "… is damaged". */
export class Unusable extends Error {}
