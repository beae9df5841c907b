import { createHash } from 'node:crypto';

/** Of a public key in SSH's wire format, as `ssh-keygen -l` prints it: "SHA256:" and 43 characters. */
export function fingerprintOfBlob(blob: Buffer): string {
  return `SHA256:${createHash('sha256').update(blob).digest('base64').replace(/=+$/, '')}`;
}
