import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { followAuthorizedKeys, parseAuthorizedKeys } from '../../../source/arcade/server/ssh/keys/authorized-keys.js';
import { scratchFolder } from '../../support/program.js';
import { makeKey } from '../test-client.js';

const { line, fingerprint, secret } = makeKey();

test.each([
  'KEY',
  '# friends\r\n\r\n  KEY  a "comment, from=here\r\n',
  'no-port-forwarding,No-X11-Forwarding\tKEY',
  'permitopen="a b,from=\\"c",restrict,pty KEY',
])('%j is read', (text) => {
  expect([...parseAuthorizedKeys(text.replace('KEY', line), 'keys')]).toEqual([fingerprint]);
});

test.each([
  ...['from="10.0.0.1"', 'cert-authority', 'command="ls -l"', 'expiry-time="20200101"', 'no-pty', 'restrict'].map(
    (option) => [`no-user-rc,${option} KEY`, `the option "${option.split('=')[0]}" cannot be enforced here`],
  ),
  ['pty,restrict KEY', 'the option "restrict" cannot be enforced here'],
  ['permitopen="x,from=y KEY', 'expected a public key'],
  ['"from=y KEY', 'the option "from" cannot be enforced here'],
  ['hello', 'expected a public key'],
  ['ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI', 'the ssh-ed25519 key is damaged or cut short'],
  ['sk-ssh-ed25519@openssh.com AAAA', 'sk-ssh-ed25519@openssh.com keys are not supported'],
  [`KEY ada@home${makeKey().line}`, 'two keys are on this line'],
  [`KEY${makeKey().line}`, 'two keys are on this line'],
  ['---- BEGIN SSH2 PUBLIC KEY ----', "this key is in PuTTY's format; convert it"],
  ['PuTTY-User-Key-File-3: ssh-ed25519', "this is PuTTY's private key"],
  ['SECRET', 'this is a private key'],
])('%j is refused with its line', (entry, message) => {
  const text = `# one\n${entry.replace(/KEY(?! -)/, line).replace('SECRET', secret)}`;
  expect(() => parseAuthorizedKeys(text, 'keys')).toThrow(`keys:2: ${message}`);
});

test('a file with no keys is refused', () => {
  expect(() => parseAuthorizedKeys('# nobody\n', 'keys')).toThrow('keys: lists no keys');
});

test('files are read with a byte order mark, and a missing one is named', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'authorized-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, 'keys');
  expect(() => followAuthorizedKeys(path, expect.fail)).toThrow(`cannot read ${path}: no such file or folder`);
  for (const encoding of ['utf8', 'utf16le']) {
    await writeFile(path, `\ufeff${line}\r\n`, encoding);
    expect(followAuthorizedKeys(path, expect.fail).has(fingerprint)).toBe(true);
  }
});

test('an edit takes effect at the next login, and a mistake in it costs only its own line', async () => {
  const [path, other, reports] = [join(scratchFolder(), 'keys'), makeKey(), []];
  await writeFile(path, line);
  const keys = followAuthorizedKeys(path, (why) => reports.push(why));
  const allowed = () => [keys.has(fingerprint), keys.has(other.fingerprint)];
  expect(allowed()).toEqual([true, false]);
  await writeFile(path, `from="10.0.0.1" ${line}\n${other.line}`);
  expect(allowed()).toEqual([false, true]);
  await rm(path);
  expect(allowed()).toEqual([false, false]);
  expect(reports).toEqual([
    expect.stringContaining('keys:1: the option "from"'),
    expect.stringContaining('no such file'),
  ]);
});
