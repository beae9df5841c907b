import ssh2, { type ParsedKey } from 'ssh2';
import { fingerprintOfBlob } from './fingerprint.js';

/** The kinds of key that a player can be known by. ssh2 cannot check security keys or certificates, and DSA is broken. */
export const KEY_TYPES: readonly string[] = [
  'ssh-ed25519',
  'ecdsa-sha2-nistp256',
  'ecdsa-sha2-nistp384',
  'ecdsa-sha2-nistp521',
  'ssh-rsa',
];

export function parsePublicKey(type: string, blob: Buffer): ParsedKey | null {
  if (!KEY_TYPES.includes(type)) return null;
  // Given bare bytes, ssh2 would try every format it knows on them, private keys included.
  const key = ssh2.utils.parseKey(`${type} ${blob.toString('base64')}`);
  return key instanceof Error || !key.getPublicSSH().equals(blob) ? null : key;
}

export function fingerprintOf(key: ParsedKey): string {
  return fingerprintOfBlob(key.getPublicSSH());
}

export function isSignedBy(key: ParsedKey, data: Buffer, signature: Buffer, hash?: string): boolean {
  // ssh2 returns an Error, which is truthy, on a signature that it cannot check.
  return key.verify(data, signature, hash) === true;
}
