import { execFile, execFileSync } from 'node:child_process';
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './free-port.js';

const DEBIAN = '/usr/lib/postgresql';
export const POSTGRES_PASSWORD = 'only-for-tests';

/** Starts a throw-away PostgreSQL on loopback. Call `remove` when done. With `tls` its certificate is self-signed. */
export async function startPostgres({ tls = false } = {}) {
  const programs = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), 'arcade-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) => promisify(execFile)(join(programs, program), args, { cwd: folder, ...user });
  const port = await freePort();
  const urlOf = (database) => `postgres://arcade:${POSTGRES_PASSWORD}@127.0.0.1:${port}/${database}`;

  writeFileSync(join(folder, 'password'), POSTGRES_PASSWORD);
  await run('initdb', '-D', 'data', '-U', 'arcade', '--pwfile=password', '-A', 'md5', '-E', 'UTF8', '--locale=C', '-N');
  if (tls) {
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt';
    execFileSync('openssl', request.split(' '), { cwd: join(folder, 'data'), stdio: 'ignore', ...user });
    appendFileSync(join(folder, 'data', 'postgresql.conf'), 'ssl = on\n');
    const rules = ['hostnossl only_tls all all reject', 'hostssl only_plain all all reject', 'host all all all md5'];
    writeFileSync(join(folder, 'data', 'pg_hba.conf'), `${rules.join('\n')}\n`);
  }
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;
  let running = false;
  let databases = 0;

  const cluster = {
    port,
    certificate: join(folder, 'data', 'server.crt'),
    async start() {
      if (!running) await run('pg_ctl', 'start', '-D', 'data', '-l', 'log', '-o', settings);
      running = true;
    },
    /** As a crash would: connections break with no goodbye. */
    async stop() {
      if (running) await run('pg_ctl', 'stop', '-D', 'data', '-m', 'immediate');
      running = false;
    },
    async remove() {
      await cluster.stop();
      rmSync(folder, { recursive: true, force: true });
    },
    /** The URL of a new, empty database. */
    async createDatabase(name = `arcade_${databases++}`) {
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
  };
  await cluster.start();
  return cluster;
}

export async function query(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...versions.map((version) => join(DEBIAN, version, 'bin')), ...process.env.PATH.split(delimiter)];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (found) return found;
  throw new Error(`PostgreSQL is not installed: no initdb under ${DEBIAN} or on PATH (apt-get install postgresql)`);
}

/** PostgreSQL refuses to run as root. */
export function unprivilegedUser() {
  if (process.getuid?.() !== 0) return null;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}
