import { isToken, TOKEN_HEADER, TOKEN_PATH } from '../protocol/web-login.js';
import { recall, remember } from './memory.js';

const RETRY_MS = 2000;

/** Has the server keep a token in its cookie, if one is given. Answers with the cookie's, or null if it is not reached. */
async function exchange(token = ''): Promise<string | null> {
  try {
    const request = { method: 'POST', headers: { [TOKEN_HEADER]: token }, referrerPolicy: 'same-origin' } as const;
    const response = await fetch(TOKEN_PATH, request);
    return response.status >= 500 ? null : await response.text();
  } catch {
    return null;
  }
}

function stored(): string | undefined {
  const token = recall('localStorage', 'token') ?? '';
  return isToken(token) ? token : undefined;
}

/** To make a new token without the server's word would replace the player that the cookie may hold. */
async function fromCookie(): Promise<string | undefined> {
  for (;;) {
    const kept = await exchange();
    if (kept !== null) return isToken(kept) ? kept : undefined;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/**
 * Who this browser is. Safari clears what a script has stored after seven days without a visit, but not a cookie that
 * a server has set, so the token is kept in both.
 */
export async function findToken(): Promise<string> {
  // Another tab may have made one while the server was being asked.
  const token = stored() ?? (await fromCookie()) ?? stored() ?? newToken();
  remember('localStorage', 'token', token);
  void exchange(token);
  return token;
}
