import { Option } from 'commander';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import { isPostgres } from '../../storage/location.js';
import type { Machine } from '../host.js';

export interface DatabaseFlags {
  readonly data?: string;
  readonly database?: string;
}

export function databaseOption(): Option {
  return new Option('--database <url>', 'postgres://… (default: SQLite in the data folder)');
}

export function locationOf({ data, database }: DatabaseFlags, machine: Machine): string {
  // Not by the option's own parser, whose message would repeat the password.
  if (database !== undefined && !isPostgres(database)) {
    throw new WrongUsage('--database takes a postgres:// URL; for SQLite, name a folder with --data');
  }
  return database ?? machine.dataLocation(data);
}
