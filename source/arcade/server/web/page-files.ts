import { createHash, randomBytes } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

const TEXT = 'text/plain; charset=utf-8';
const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** All that is served besides the page itself. A request's path is only ever looked up among these. */
const FILES = ['page.js', 'page.css', 'icon.svg', 'regular.woff2', 'bold.woff2', 'symbols.woff2', 'font-licence.txt'];

const GUARDS = {
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
};

/** The nonce is for the style sheets that xterm.js writes. */
const policyWith = (nonce: string) =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "font-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');

/** Serves the built page from memory. `read` is called now, once for each file. */
export function pageFiles(read: (name: string) => Uint8Array): RequestListener {
  const html = new TextDecoder().decode(read('index.html'));
  const files = new Map(
    FILES.map((name) => {
      const plain = read(name);
      const etag = `W/"${createHash('sha256').update(plain).digest('base64url').slice(0, 16)}"`;
      return [`/${name}`, { plain, zipped: gzipSync(plain), etag, type: TYPES[extname(name)] ?? TEXT }];
    }),
  );

  return ({ method, url = '', headers }, response) => {
    const answer = (status: number, own: Record<string, string>, body?: string | Uint8Array) =>
      void response.writeHead(status, { ...GUARDS, 'content-type': TEXT, ...own }).end(body);
    if (method !== 'GET' && method !== 'HEAD') return answer(405, { allow: 'GET, HEAD' }, 'only GET and HEAD\n');
    const [path = ''] = url.split('?');
    if (path === '/') {
      const nonce = randomBytes(16).toString('base64');
      const own = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
      return answer(200, { ...own, 'content-security-policy': policyWith(nonce) }, html.replace('{nonce}', nonce));
    }
    const file = files.get(path);
    if (!file) return answer(404, {}, 'not found\n');
    const own = { 'content-type': file.type, 'cache-control': 'no-cache', etag: file.etag, vary: 'accept-encoding' };
    if (headers['if-none-match'] === file.etag) answer(304, own);
    else if (/\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(String(headers['accept-encoding'])))
      answer(200, { ...own, 'content-encoding': 'gzip' }, file.zipped);
    else answer(200, own, file.plain);
  };
}
