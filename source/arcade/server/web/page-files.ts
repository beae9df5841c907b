import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

const TEXT = 'text/plain; charset=utf-8';
const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/manifest+json',
  '.png': 'image/png',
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
  // Yoga, which lays the screens out, is WebAssembly. The hash is that of the page's one inline script.
  "script-src 'self' 'wasm-unsafe-eval' 'sha256-{{hash}}'",
  "manifest-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** What the server writes into the page, each in place of its name in double braces. */
export interface PageFacts {
  /** The page's own address. A chat needs the whole address of the picture that it shows for a link. */
  readonly url: string;
  /** The command that prints a pairing code. */
  readonly pair: string;
}

const escaped = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Serves the built page from memory. `read` is called now, once for each file. */
export function pageFiles(read: (name: string) => Uint8Array, factsOf: (request: IncomingMessage) => PageFacts) {
  const html = new TextDecoder().decode(read('index.html'));
  const script = /<script>(.*?)<\/script>/s.exec(html)?.[1] ?? '';
  const policy = POLICY.replace('{{hash}}', createHash('sha256').update(script).digest('base64'));
  // A request's path is only ever looked up among these.
  const names = new TextDecoder().decode(read('files.txt')).split('\n');
  const files = new Map(
    names.map((name) => {
      const plain = read(name);
      const etag = `W/"${createHash('sha256').update(plain).digest('base64url').slice(0, 16)}"`;
      return [`/${name}`, { plain, zipped: gzipSync(plain), etag, type: TYPES[extname(name)] ?? TEXT }];
    }),
  );

  return (path: string, request: IncomingMessage, response: ServerResponse) => {
    const { method, headers } = request;
    const answer = (status: number, own: Record<string, string>, body?: string | Uint8Array) =>
      void response.writeHead(status, { ...GUARDS, 'content-type': TEXT, ...own }).end(body);
    if (method !== 'GET' && method !== 'HEAD') return answer(405, { allow: 'GET, HEAD' }, 'only GET and HEAD\n');
    if (path === '/') {
      const own = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
      const facts = factsOf(request);
      const filled = html.replace(/\{\{(url|pair)\}\}/g, (_, name: keyof PageFacts) => escaped(facts[name]));
      return answer(200, { ...own, 'content-security-policy': policy }, filled);
    }
    const file = files.get(path);
    if (!file) return answer(404, {}, 'There is no such page in this arcade.\n');
    const own = {
      'content-type': file.type,
      'cache-control': 'no-cache',
      etag: file.etag,
      vary: 'accept-encoding',
      // A chat shows the picture on a page of its own.
      ...(path.endsWith('.png') && { 'cross-origin-resource-policy': 'cross-origin' }),
    };
    if (headers['if-none-match'] === file.etag) answer(304, own);
    else if (/\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(String(headers['accept-encoding'])))
      answer(200, { ...own, 'content-encoding': 'gzip' }, file.zipped);
    else answer(200, own, file.plain);
  };
}
