import { createHash } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

const TEXT = 'text/plain; charset=utf-8';
const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

const GUARDS = {
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
};

const POLICY = [
  "default-src 'none'",
  // Yoga, which lays the screens out, is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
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
  // A request's path is only ever looked up among these.
  const names = new TextDecoder().decode(read('files.txt')).split('\n');
  const files = new Map(
    names.map((name) => {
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
      const own = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
      return answer(200, { ...own, 'content-security-policy': POLICY }, html);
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
