import type { AuthContext, AuthenticationType, Connection, PublicKeyAuthContext } from 'ssh2';
import { isKnownBanned } from '../ban-check.js';
import type { ConnectionContext } from '../connection-context.js';
import type { VisitEnding } from '../endings.js';
import { suggestName } from '../visit/client-text.js';
import type { Identity, Visitor } from '../visit/visit.js';
import type { AuthorizedKeys } from './keys/authorized-keys.js';
import { fingerprintOf, isSignedBy, parsePublicKey } from './keys/public-key.js';

const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive'];
// OpenSSH with BatchMode=yes will not try keyboard-interactive, so a script that has no key logs in under this name.
const GUEST_USER = 'guest';

type Verdict =
  | { readonly is: 'in'; readonly identity: Identity }
  | { readonly is: 'out'; readonly ending: VisitEnding }
  | { readonly is: 'worth signing' }
  | { readonly is: 'try another' };

interface LoginRules extends Pick<ConnectionContext, 'limits' | 'isBanned' | 'clock' | 'log'> {
  readonly authorizedKeys: AuthorizedKeys | undefined;
}

export interface LoginListener {
  admit(visitor: Visitor): void;
  refuse(ending: VisitEnding): void;
}

/** Finds out who a client is. */
export function logIn(client: Connection, rules: LoginRules, listener: LoginListener): void {
  let tries = 0;
  // The opening "none" only asks for the methods, and a key that is offered and then signed is one try.
  let free: 'none' | 'signature' | null = 'none';

  async function answer(attempt: AuthContext): Promise<void> {
    const kind = attempt.method === 'publickey' && attempt.signature ? 'signature' : attempt.method;
    if (kind !== free && ++tries > rules.limits.authTries) return listener.refuse('tries');
    const verdict = await judge(attempt, rules);
    free = verdict.is === 'worth signing' ? 'signature' : null;
    if (verdict.is === 'out') return listener.refuse(verdict.ending);
    if (verdict.is === 'try another') return attempt.reject(METHODS);
    attempt.accept();
    if (verdict.is === 'in') listener.admit({ identity: verdict.identity, name: suggestName(attempt.username) });
  }

  client.on('authentication', (attempt) => {
    answer(attempt).catch((error) => client.emit('error', error));
  });
}

async function judge(attempt: AuthContext, rules: LoginRules): Promise<Verdict> {
  if (attempt.method === 'publickey') return judgeKey(attempt, rules);
  // Clients try keyboard-interactive once they are out of keys. Were "none" let in, no one would ever offer a key.
  const hasNoKey = attempt.method === 'keyboard-interactive';
  if (rules.authorizedKeys) return hasNoKey ? { is: 'out', ending: 'private' } : { is: 'try another' };
  const asksToBeGuest = attempt.method === 'none' && attempt.username === GUEST_USER;
  return hasNoKey || asksToBeGuest ? { is: 'in', identity: { kind: 'guest' } } : { is: 'try another' };
}

async function judgeKey(attempt: PublicKeyAuthContext, rules: LoginRules): Promise<Verdict> {
  const { signature, blob, hashAlgo } = attempt;
  const key = parsePublicKey(attempt.key.algo, attempt.key.data);
  const usesSha1 = key?.type === 'ssh-rsa' && !hashAlgo;
  if (!key || usesSha1) return { is: 'try another' };
  const fingerprint = fingerprintOf(key);
  if (rules.authorizedKeys && !rules.authorizedKeys.has(fingerprint)) return { is: 'try another' };
  if (!signature || !blob) return { is: 'worth signing' };
  if (!isSignedBy(key, blob, signature, hashAlgo)) return { is: 'try another' };
  if (await isKnownBanned(fingerprint, rules)) return { is: 'out', ending: 'banned' };
  return { is: 'in', identity: { kind: 'key', fingerprint } };
}
