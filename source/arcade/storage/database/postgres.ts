import { sql } from 'kysely';
import pg from 'pg';
import { messageOf } from '../../../kit/rules/refusal.js';
import { codeOf } from '../../../kit/rules/system-error.js';
import { describeLocation, type Env } from '../location.js';
import type { Fault } from '../protocol.js';
import type { Connection, Database } from './database.js';
import { migrate, SCHEMA_VERSION, versionOf } from './migrations.js';
import { openPool } from './postgres-pool.js';
import { planTls, type Tls } from './postgres-tls.js';

/** For each statement of a migration, which may read every result. */
const MIGRATION_MS = 5 * 60_000;
/** Any number, as long as every server uses the same: "arcade" in ASCII. */
const MIGRATION_LOCK = 0x617263616465;
/** The classes of SQLSTATE that blame a statement's data, which trying again would not mend. */
const BAD_DATA = /^(21|22|23|54)/;
const NO_SUCH_TABLE = '42P01';
/** The SQLSTATE of a server whose rules want the connection made the other way, with TLS or without. */
const NOT_THIS_WAY = '28000';
const NO_TLS = /does not support SSL/;

export function postgresAt(url: string, env: Env = {}): Database {
  const name = describeLocation(url);
  return {
    name,
    exists: () => true,
    connect: () => connect(url, env),
    diagnose(thrown): Fault {
      if (!URL.canParse(url.replace('@/', '@host/'))) return { kind: 'lasting', cause: `${name} is not a valid URL` };
      if (!(thrown instanceof pg.DatabaseError)) return { kind: 'away', cause: `${name} ${whyUnreached(thrown)}` };
      if (BAD_DATA.test(thrown.code ?? '')) return { kind: 'refused', cause: thrown.message };
      return { kind: 'away', cause: `${name} answers "${thrown.message}"` };
    },
  };
}

/** The driver's own words are left out: with a mistyped URL they can quote part of the password as a host. */
function whyUnreached(thrown: unknown): string {
  const code = codeOf(thrown) === undefined ? '' : ` (${String(codeOf(thrown))})`;
  if (/password must be/.test(messageOf(thrown))) return 'needs a password';
  if (NO_TLS.test(messageOf(thrown))) return 'offers no TLS, which its sslmode requires';
  if (/CERT|SIGNATURE|ISSUER/.test(code)) return `has a certificate that fails its sslmode and sslrootcert${code}`;
  return `cannot be reached${code}`;
}

async function connect(given: string, env: Env): Promise<Connection> {
  const { url, attempts } = planTls(given, env);
  const failures: unknown[] = [];
  for (const tls of attempts) {
    try {
      return await connectBy(url, tls);
    } catch (thrown) {
      failures.push(thrown);
      if (!mayWorkOtherwise(thrown)) break;
    }
  }
  throw (
    failures.find((thrown) => codeOf(thrown) !== NOT_THIS_WAY && !NO_TLS.test(messageOf(thrown))) ?? failures.at(-1)
  );
}

/** Whether the server is there, and turned down the handshake or the login. */
function mayWorkOtherwise(thrown: unknown): boolean {
  return /^(28|08P01)|CERT|SIGNATURE|ISSUER|SSL|TLS/.test(String(codeOf(thrown))) || /SSL|TLS/.test(messageOf(thrown));
}

async function connectBy(url: string, tls: Tls): Promise<Connection> {
  const connection = openPool(url, tls);
  try {
    const version = await versionOf(connection.db).catch((thrown) =>
      codeOf(thrown) === NO_SUCH_TABLE ? 0 : Promise.reject(thrown),
    );
    if (version < SCHEMA_VERSION) {
      const { db, close } = openPool(url, tls, MIGRATION_MS);
      await migrate(db, (within) => sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(within)).finally(
        close,
      );
    }
    return connection;
  } catch (thrown) {
    await connection.close();
    throw thrown;
  }
}
