import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startPostgres } from '../support/postgres.js';
import { CLI, environment, scratchFolder } from '../support/program.js';
import { fromDebian } from './programs.js';

const clusters = {};
const urls = {};
beforeAll(async () => {
  [clusters.tls, clusters.plain] = await Promise.all([startPostgres({ tls: true }), startPostgres()]);
  for (const name of ['either', 'only_tls', 'only_plain']) urls[name] = await clusters.tls.createDatabase(name);
  urls.by_name = urls.either.replace('127.0.0.1', 'localhost');
  urls.no_tls = await clusters.plain.createDatabase();
});
afterAll(() => Promise.all(Object.values(clusters).map((cluster) => cluster.remove())));

function strangersCertificate(folder) {
  const request = 'req -x509 -newkey ed25519 -nodes -subj /CN=other -keyout other.key -out other.crt';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  return join(folder, 'other.crt');
}

/** Runs the program and psql itself on one URL. They must agree, and the program says one line at most. */
function connects(url, home = scratchFolder(), more = {}) {
  const options = { env: environment(home, more), encoding: 'utf8' };
  const ours = spawnSync(process.execPath, [CLI, 'remove-name', 'x', '--database', url], options);
  const psql = spawnSync(fromDebian('psql'), [url, '-c', 'select 1'], options);
  expect(ours.stderr).toMatch(psql.status === 0 ? /^$/ : /^[^\n]+\n$/);
  expect(ours.status).toBe(psql.status === 0 ? 0 : 1);
  return ours.stderr || true;
}

test.each([
  ['only_plain', 'sslmode=disable', true],
  ['only_tls', 'sslmode=disable', /pg_hba/],
  ['only_tls', 'sslmode=allow', true],
  ['no_tls', 'sslmode=allow', true],
  ['only_tls', 'sslmode=prefer', true],
  ['only_plain', 'sslmode=prefer', true],
  ['no_tls', 'sslmode=prefer', true],
  ['only_tls', 'application_name=default', true],
  ['only_tls', 'sslmode=require', true],
  ['only_tls', 'ssl=true', true],
  ['no_tls', 'sslmode=require', /offers no TLS/],
  ['either', 'sslmode=require&sslrootcert=OTHER', /certificate/],
  ['either', 'sslmode=verify-ca', /certificate/],
  ['either', 'sslmode=verify-ca&sslrootcert=OWN', true],
  ['either', 'sslmode=verify-ca&sslrootcert=OTHER', /certificate/],
  ['either', 'sslmode=verify-full&sslrootcert=OWN', /ALTNAME/],
  ['by_name', 'sslmode=verify-full&sslrootcert=OWN', true],
  ['by_name', 'sslmode=verify-full&sslrootcert=/missing', /sslrootcert, \/missing: no such file/],
  ['either', 'sslmode=yes', /sslmode "yes"; use disable, allow/],
])('on %s, %s does as psql does', (server, query, result) => {
  const filled = query
    .replace('OWN', clusters.tls.certificate)
    .replace('OTHER', () => strangersCertificate(scratchFolder()));
  expect(connects(`${urls[server]}?${filled}`)).toEqual(result === true || expect.stringMatching(result));
});

test("PGSSLMODE and the home folder's root certificate count too", () => {
  const home = scratchFolder();
  expect(connects(urls.by_name, home, { PGSSLMODE: 'verify-full' })).toMatch(/certificate/);
  mkdirSync(join(home, '.postgresql'));
  copyFileSync(clusters.tls.certificate, join(home, '.postgresql', 'root.crt'));
  expect(connects(urls.by_name, home, { PGSSLMODE: 'verify-full' })).toBe(true);
});
