import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { type ConnectionOptions, createSecureContext } from 'node:tls';
import { messageOf, Refusal } from '../../../kit/rules/refusal.js';
import { causeOf } from '../../../kit/rules/system-error.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { RelayUrl } from './relay-url.js';

/** Reads and checks the files that a URL names, so that a wrong one stops the server as it starts. */
export function readRelayTls({ isTls, host, files }: RelayUrl): ConnectionOptions | undefined {
  if (!isTls) return undefined;
  const pems = { ca: readPem(files.cacert), cert: readPem(files.cert), key: readPem(files.key) };
  try {
    createSecureContext(pems);
  } catch (thrown) {
    throw new Refusal(`--relay: cert and key must be a certificate and its unencrypted key (${messageOf(thrown)})`);
  }
  return { ...pems, servername: isIP(host) ? undefined : host };
}

function readPem(path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  let cause = 'is not in PEM format';
  try {
    const pem = readFileSync(path, 'utf8');
    if (pem.includes('-----BEGIN ')) return pem;
  } catch (thrown) {
    cause = causeOf(thrown);
  }
  throw new Refusal(`--relay: ${printable(path)}: ${cause}`);
}
