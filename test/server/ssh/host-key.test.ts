import { chmod, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import ssh2 from 'ssh2';
import { expect, onTestFinished, test } from 'vitest';
import { loadHostKey, makeHostKey } from '../../../source/arcade/server/ssh/keys/host-key.js';
import { Refusal } from '../../../source/kit/rules/refusal.js';
import { makeKey } from '../test-client.js';

async function scratch(...names) {
  const folder = await mkdtemp(join(tmpdir(), 'host-key-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return join(folder, ...names);
}

function withFlippedBit(secret) {
  const [first, ...rest] = secret.trim().split('\n');
  const last = rest.pop();
  const bytes = Buffer.from(rest.join(''), 'base64');
  const withinPrivateHalf = 170;
  bytes[withinPrivateHalf] ^= 1;
  return `${first}\n${bytes.toString('base64')}\n${last}\n`;
}

test('servers that start together share one key, private to its owner', async () => {
  const path = await scratch('new', 'key');
  const keys = await Promise.all(Array.from({ length: 8 }, () => loadHostKey(path)));
  expect(new Set([...keys, await loadHostKey(path)].map(({ fingerprint }) => fingerprint)).size).toBe(1);
  expect(keys[0].fingerprint).toMatch(/^SHA256:[\w+/]{43}$/);
  expect((await stat(path)).mode & 0o777).toBe(0o600);
  expect(await readdir(dirname(path))).toEqual(['key']);
});

test('a new key that cannot be read back is passed over', () => {
  const good = makeKey();
  const made = [good.secret, good.secret.slice(0, 200)];
  expect(makeHostKey(() => made.pop()).fingerprint).toBe(good.fingerprint);
});

test.each([
  ['empty', () => ''],
  ['cut short', () => makeKey().secret.slice(0, 200)],
  ['one bit wrong', () => withFlippedBit(makeKey().secret)],
  ['only public', () => makeKey().line],
  [
    'locked',
    () => ssh2.utils.generateKeyPairSync('ed25519', { passphrase: 'x', cipher: 'aes256-ctr', rounds: 1 }).private,
  ],
])('a key that is %s is refused, and left as it is', async (_, make) => {
  const [path, text] = [await scratch('key'), make()];
  await writeFile(path, text, { mode: 0o600 });
  await expect(loadHostKey(path)).rejects.toThrow(`the host key ${path} is damaged`);
  expect(await readFile(path, 'utf8')).toBe(text);
});

test('a folder, a path through a file, and a key that anyone can read are refused', async () => {
  const path = await scratch('key');
  await loadHostKey(path);
  await chmod(path, 0o644);
  await expect(loadHostKey(dirname(path))).rejects.toThrow('is not a key file');
  await expect(loadHostKey(`${path}/x`)).rejects.toEqual(
    new Refusal(`the host key ${path}/x cannot be read: part of that path is not a folder`),
  );
  await expect(loadHostKey(path)).rejects.toThrow('is open to other users; chmod 600 it');
});
