import type { IncomingMessage, ServerResponse } from 'node:http';
import { isToken, TOKEN_HEADER } from '../../protocol/web-login.js';

/** The longest that browsers allow. Each visit starts it again. */
const MAX_AGE_SECONDS = 400 * 24 * 60 * 60;

/**
 * Keeps the token that our own page sends in a cookie, or gives back the one kept if it sends none. The cookie names no
 * path, so a browser sends it only to the folder of `TOKEN_PATH`, wherever a proxy has put that.
 */
export function exchangeToken({ headers }: IncomingMessage, response: ServerResponse): void {
  const page = new URL(headers.origin ?? '');
  // Cookies are shared among a host's ports, and each port may be another arcade.
  const name = `arcade-tui${page.port && `-${page.port}`}`;
  const given = String(headers[TOKEN_HEADER]);
  const kept = new RegExp(`(?:^|; *)${name}=(\\w+)`).exec(headers.cookie ?? '')?.[1] ?? '';
  if (isToken(given)) {
    const secure = page.protocol === 'https:' ? '; Secure' : '';
    response.setHeader(
      'set-cookie',
      `${name}=${given}; Max-Age=${MAX_AGE_SECONDS}; HttpOnly; SameSite=Strict${secure}`,
    );
  }
  response.writeHead(200, { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' });
  response.end(!isToken(given) && isToken(kept) ? kept : '');
}
