import { causeOf, codeOf } from '../../../kit/rules/system-error.js';
import type { RelayUrl } from './relay-url.js';

const CLOSED = 'the connection was closed';
const HUNG_UP = /^(ECONNRESET|EPIPE)$|ALERT/;
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

/** Why a connection ended, for the operator. `error` is the first that it met, and `worked` whether it was ever of use. */
export function explainTrouble(url: RelayUrl, error: unknown, worked: boolean): string {
  const cause = error === undefined ? CLOSED : withoutPassword(causeOf(error), url.password);
  const code = String(codeOf(error));
  if (cause.startsWith('NOPERM')) return `${cause}; the user needs +publish +subscribe +ping &arcade-tui:*`;
  if (UNTRUSTED.test(code)) return `${cause}; name the relay's certificate authority with ?cacert=FILE`;
  if (worked || !(error === undefined || HUNG_UP.test(code))) return cause;
  // Redis gives no reason for turning down a handshake. It just hangs up.
  if (!url.isTls) return 'the relay hung up before it answered; if it expects TLS, use rediss://';
  return url.files.cert
    ? 'the relay hung up before it answered; it may not trust the client certificate in ?cert='
    : 'the relay hung up before it answered; by default Redis wants a client certificate: add ?cert=FILE&key=FILE';
}

/** Redis repeats a command that it does not know, with its arguments. */
function withoutPassword(text: string, password?: string): string {
  const said = text.replace(/, with args.*/s, '');
  return password ? said.replaceAll(password, '…') : said;
}
