import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import { causeOf } from '../../../kit/rules/system-error.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { Env } from '../location.js';
import { Unusable } from './database.js';

export type Tls = ConnectionOptions | false;

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
/** The driver's own spellings, which URLs may already have. */
const SYNONYMS = new Map([
  ['no-verify', 'require'],
  ['true', 'require'],
  ['1', 'require'],
  ['false', 'disable'],
  ['0', 'disable'],
]);
const FILES = { sslrootcert: 'root.crt', sslcrl: 'root.crl', sslcert: 'postgresql.crt', sslkey: 'postgresql.key' };
const OURS = ['ssl', 'sslmode', 'sslpassword', 'uselibpqcompat', ...Object.keys(FILES)];

/**
 * The ways to try a server, in order, as psql would, and the URL without what chose them. The driver's own reading of
 * `sslmode` verifies where psql does not, never falls back, and prints a warning.
 */
export function planTls(url: string, env: Env): { readonly url: string; readonly attempts: readonly Tls[] } {
  const [address = '', query = ''] = url.split(/\?(.*)/s);
  const pairs = query.split('&');
  const given = new URLSearchParams(query.replaceAll('+', '%2B'));
  const others = pairs.filter((pair) => !OURS.some((name) => pair.startsWith(`${name}=`))).join('&');
  const plan = (...attempts: Tls[]) => ({ url: others ? `${address}?${others}` : address, attempts });
  const setting = (name: string) => given.getAll(name).at(-1) || env[`PG${name.toUpperCase()}`] || undefined;

  const trustsSystem = setting('sslrootcert') === 'system';
  const asked = given.getAll('sslmode').at(-1) ?? given.get('ssl') ?? setting('sslmode');
  const mode = SYNONYMS.get(asked ?? '') ?? asked ?? (trustsSystem ? 'verify-full' : 'prefer');
  if (!MODES.includes(mode)) throw new Unusable(`has sslmode "${printable(mode, 20)}"; use ${MODES.join(', ')}`);
  if (trustsSystem && mode !== 'verify-full') throw new Unusable('has sslrootcert=system, which needs verify-full');
  const host = given.get('host') || /^.*?\/\/(?:.*@)?([^/]*)/s.exec(address)?.[1] || env.PGHOST || '';
  if (mode === 'disable' || /^(\/|%2f)/i.test(host)) return plan(false);

  const verifies = mode.startsWith('verify');
  const read = (name: keyof typeof FILES, needed = false) => readPem(name, setting(name), env, needed);
  const ca = trustsSystem ? undefined : read('sslrootcert', verifies);
  const cert = read('sslcert');
  const tls: ConnectionOptions = {
    ca,
    crl: ca && read('sslcrl'),
    cert,
    key: cert && read('sslkey', true),
    passphrase: setting('sslpassword'),
    // A root certificate is used if there is one. With none, verifying falls to the public roots, host name and all.
    rejectUnauthorized: verifies || ca !== undefined,
    ...(ca && mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
  if (mode === 'allow') return plan(false, tls);
  return mode === 'prefer' ? plan(tls, false) : plan(tls);
}

function readPem(name: keyof typeof FILES, named: string | undefined, env: Env, needed: boolean): string | undefined {
  const folder = env.APPDATA ? join(env.APPDATA, 'postgresql') : env.HOME && join(env.HOME, '.postgresql');
  const path = named ?? (folder && join(folder, FILES[name]));
  if (!path || (!existsSync(path) && !(named && needed))) return undefined;
  try {
    return readFileSync(path, 'utf8');
  } catch (thrown) {
    throw new Unusable(`needs its ${name}, ${printable(path)}: ${causeOf(thrown)}`);
  }
}
