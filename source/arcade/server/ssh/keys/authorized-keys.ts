import { readFileSync, statSync } from 'node:fs';
import { messageOf, Refusal } from '../../../../kit/rules/refusal.js';
import { causeOf } from '../../../../kit/rules/system-error.js';
import { decodeText } from '../../../../kit/rules/text/encoding.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import { fingerprintOf, KEY_TYPES, parsePublicKey } from './public-key.js';

/** The fingerprints of those who may enter a private arcade. */
export type AuthorizedKeys = Pick<ReadonlySet<string>, 'has' | 'size'>;

const LARGEST_FILE_BYTES = 16 * 2 ** 20;
const MAX_LINE_LENGTH = 16_384;
const FIELD = /(?:"(?:\\.|[^"\\])*"|[^\s"])+/g;
const OPTION = /(?:"(?:\\.|[^"\\])*"|[^,"])+/g;
const KEY_TYPE = /^(ssh|ecdsa|sk)-[\w@.-]+$/;
/** Even in the middle of a word, where joining files without a last line break leaves it. */
const KEY_START = /(?:ssh|ecdsa)-[\w@.-]{1,50}\s+AAAA/g;
const FROM_PUTTY = 'as PuTTYgen shows it "for pasting into OpenSSH authorized_keys file"';
// These only govern what the arcade gives to nobody, so ignoring them lets no one do more.
const MOOT_OPTION = /^((no-)?((port|agent|x11)-forwarding|user-rc)|permitopen|permitlisten|tunnel|pty)$/;

/**
 * The keys in a file, which is read again when it changes, as `sshd` would. A mistake is refused now. In a later edit
 * it is reported, and costs only its own line, so that it neither shuts everyone out nor leaves a removed key in.
 */
export function followAuthorizedKeys(path: string, report: (why: string) => void): AuthorizedKeys {
  const file = printable(path);
  let version = versionOf(path);
  let keys = parseAuthorizedKeys(readText(path), file);
  function has(fingerprint: string): boolean {
    const now = versionOf(path);
    if (now !== version) {
      version = now;
      keys = new Set();
      try {
        keys = parseAuthorizedKeys(readText(path), file, report);
      } catch (thrown) {
        report(messageOf(thrown));
      }
    }
    return keys.has(fingerprint);
  }
  return { has, size: keys.size };
}

function versionOf(path: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs}`;
  } catch (thrown) {
    return causeOf(thrown);
  }
}

function readText(path: string): string {
  try {
    if (statSync(path).size <= LARGEST_FILE_BYTES) return decodeText(readFileSync(path));
  } catch (thrown) {
    throw new Refusal(`cannot read ${printable(path)}: ${causeOf(thrown)}`);
  }
  throw new Refusal(`${printable(path)}: larger than 16 MiB`);
}

/**
 * Reads OpenSSH's format. An entry with a condition that cannot be kept here is never let in without it. With
 * `passOver`, a bad line is told to that and left out; without, it refuses the file.
 */
export function parseAuthorizedKeys(text: string, file: string, passOver?: (why: string) => void): Set<string> {
  const fingerprints = new Set<string>();
  text.split(/\r*\n|\r/).forEach((untrimmed, index) => {
    const line = untrimmed.trim();
    if (line === '' || line.startsWith('#')) return;
    try {
      fingerprints.add(parseEntry(line, (why) => new Refusal(`${file}:${index + 1}: ${why}`)));
    } catch (thrown) {
      if (!passOver) throw thrown;
      passOver(messageOf(thrown));
    }
  });
  if (fingerprints.size === 0) throw new Refusal(`${file}: lists no keys, so nobody could get in`);
  return fingerprints;
}

function parseEntry(line: string, refuse: (why: string) => Refusal): string {
  if (line.length > MAX_LINE_LENGTH) throw refuse('the line is too long to be a key');
  if (line.includes('PRIVATE KEY-----')) throw refuse('this is a private key; list its .pub file instead');
  if (line.startsWith('PuTTY-User-Key-File'))
    throw refuse(`this is PuTTY's private key; list its public key, ${FROM_PUTTY}`);
  if (/BEGIN SSH2 PUBLIC KEY/.test(line))
    throw refuse(`this key is in PuTTY's format; convert it with "ssh-keygen -i -f FILE", or list it ${FROM_PUTTY}`);
  if ((line.match(KEY_START)?.length ?? 0) > 1)
    throw refuse('two keys are on this line; start a new line before the second');
  const fields: string[] = line.match(FIELD) ?? [];
  const options = KEY_TYPE.test(fields[0] ?? '') ? '' : (fields.shift() ?? '');
  const [type = '', base64 = ''] = fields;
  if (!KEY_TYPE.test(type)) throw refuse('expected a public key, as in "ssh-ed25519 AAAA… name"');
  if (!KEY_TYPES.includes(type))
    throw refuse(`${printable(type, 50)} keys are not supported; use Ed25519, ECDSA or RSA`);
  const key = parsePublicKey(type, Buffer.from(base64, 'base64'));
  if (!key) throw refuse(`the ${type} key is damaged or cut short`);
  const unkept = firstUnkept(options);
  if (unkept !== undefined)
    throw refuse(`the option "${printable(unkept, 30)}" cannot be enforced here; remove it or the key`);
  return fingerprintOf(key);
}

function firstUnkept(options: string): string | undefined {
  const names = (options.match(OPTION) ?? []).map((option) => option.replace(/=.*/s, '').toLowerCase());
  // "restrict" forbids a terminal too, unless a later "pty" gives it back.
  return names.find((name, at) => (name === 'restrict' ? !names.includes('pty', at) : !MOOT_OPTION.test(name)));
}
