import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { storageContract } from '../storage/contract.js';
import { builtPrograms } from '../storage/programs.js';
import { freePort } from '../support/free-port.js';
import { POSTGRES_PASSWORD, query, startPostgres, unprivilegedUser } from '../support/postgres.js';
import { run } from '../support/program.js';
import { expectCancelledWhileLocked } from './locked-table.js';
import { fromDebian } from './programs.js';

const folder = mkdtempSync(join(tmpdir(), 'arcade-pgbouncer-'));
let postgres = null;
let bouncer = null;
let port = 0;

const pooledDatabase = async () => (await postgres.createDatabase()).replace(`:${postgres.port}/`, `:${port}/`);

beforeAll(async () => {
  postgres = await startPostgres();
  port = await freePort();
  // Fewer connections than one server opens, so that they do change hands.
  const settings = `[databases]
* = host=127.0.0.1 port=${postgres.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 2
server_idle_timeout = 1
`;
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'settings'), settings);
  writeFileSync(join(folder, 'users'), `"arcade" "${POSTGRES_PASSWORD}"\n`);
  bouncer = spawn(fromDebian('pgbouncer'), ['settings'], { cwd: folder, ...unprivilegedUser() });
  await new Promise((up, failed) => {
    bouncer.stderr.on('data', (line) => String(line).includes('process up') && up());
    bouncer.on('exit', (code) => failed(new Error(`PgBouncer exited with ${code}`)));
  });
});
afterAll(async () => {
  if (bouncer?.kill('SIGKILL')) await once(bouncer, 'exit');
  await postgres?.remove();
  rmSync(folder, { recursive: true });
});

describe('behind PgBouncer in transaction mode', () => storageContract(pooledDatabase, builtPrograms()));

test('statements that wait on a lock are cancelled there too', async () => {
  const url = await pooledDatabase();
  await expectCancelledWhileLocked(url, url.replace(`:${port}/`, `:${postgres.port}/`));
});

test('the built program keeps a game there, and leaves no setting on a connection that it has handed back', async () => {
  const url = await pooledDatabase();
  const kiosk = (words, input) => run(['--kiosk', '--database', url, ...words.split(' ')], { input });
  expect(kiosk('cats --mode clowder --seed ci --plain', '9\n'.repeat(500))).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(kiosk('scores --json').stdout).stats.games).toBe(1);
  expect(await query(url, 'show statement_timeout')).toEqual([{ statement_timeout: '0' }]);
  expect(await query(url, 'show idle_in_transaction_session_timeout')).toEqual([
    { idle_in_transaction_session_timeout: '0' },
  ]);
});
