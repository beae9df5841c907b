import { randomUUID } from 'node:crypto';
import { link, mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { platform } from 'node:os';
import { dirname } from 'node:path';
import ssh2, { type ParsedKey } from 'ssh2';
import { Refusal } from '../../../../kit/rules/refusal.js';
import { causeOf, codeOf } from '../../../../kit/rules/system-error.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import { fingerprintOf, isSignedBy, KEY_TYPES } from './public-key.js';

export interface HostKey {
  /** The private key, as its file has it. */
  readonly secret: string;
  readonly fingerprint: string;
}

const LARGEST_KEY_BYTES = 65_536;
// A group may read it: that is how service managers and container platforms hand a secret over.
const EXPOSING_MODES = 0o027;

/** Reads the server's key, making it first if there is none. */
export async function loadHostKey(path: string): Promise<HostKey> {
  const refuse = (why: string) => new Refusal(`the host key ${printable(path)} ${why}`);
  const cannot = (verb: string) => (error: unknown) => Promise.reject(refuse(`cannot be ${verb}: ${causeOf(error)}`));

  if (await isMissing(path)) await create(path).catch(cannot('made'));
  const file = await stat(path).catch(cannot('read'));
  if (!file.isFile() || file.size > LARGEST_KEY_BYTES) throw refuse('is not a key file');
  const secret = await readFile(path, 'utf8').catch(cannot('read'));
  const key = parsePrivateKey(secret);
  if (!key) throw refuse('is damaged, or is not a private key without a passphrase; restore it or move it away');
  if (file.mode & EXPOSING_MODES && platform() !== 'win32') throw refuse('is open to other users; chmod 600 it');
  return { secret, fingerprint: fingerprintOf(key) };
}

/** A new Ed25519 key. About one in 250 that ssh2 makes cannot be read back, and is passed over. */
export function makeHostKey(generate = () => ssh2.utils.generateKeyPairSync('ed25519').private): HostKey {
  for (;;) {
    const secret = generate();
    const key = parsePrivateKey(secret);
    if (key) return { secret, fingerprint: fingerprintOf(key) };
  }
}

function isMissing(path: string): Promise<boolean> {
  return stat(path).then(
    () => false,
    (error) => codeOf(error) === 'ENOENT',
  );
}

async function create(path: string): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, makeHostKey().secret, { mode: 0o600, flag: 'wx', flush: true });
    // Unlike a rename, a link never replaces: of two servers that start together, both use the first one's key.
    await link(draft, path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    await rm(draft, { force: true });
  }
}

function parsePrivateKey(secret: string): ParsedKey | null {
  try {
    const key = ssh2.utils.parseKey(secret);
    if (key instanceof Error || !KEY_TYPES.includes(key.type)) return null;
    // A key with a flipped bit may still parse, and then fails every handshake.
    const sample = Buffer.from('sample');
    return isSignedBy(key, sample, key.sign(sample)) ? key : null;
  } catch {
    return null;
  }
}
