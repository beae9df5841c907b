import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hashOf, wordsOf } from '../../../source/arcade/lobby/invitation.js';
import { tidyCode } from '../../../source/arcade/lobby/room/code.js';
import { startTestServer } from '../test-server.js';
import { newSecret, request } from './test-page.js';

const PUBLIC_URL = 'https://example.org/arcade/';
const read = (name) => readFileSync(`dist/page/${name}`);
const start = (web) => startTestServer({ web: { browsers: {}, read, ...web } });
const exchange = ({ webPort }, headers) =>
  fetch(`http://127.0.0.1:${webPort}/token/keep`, {
    method: 'POST',
    headers: { origin: 'https://example.org', ...headers },
  });

test('a token is kept in a cookie, and given back only to our own page', async () => {
  const [server, token] = [await start({ url: PUBLIC_URL }), newSecret()];
  const cookie = `arcade-tui=${token}`;
  const kept = await exchange(server, { 'arcade-token': token });
  expect(kept.headers.get('set-cookie')).toBe(`${cookie}; Max-Age=34560000; HttpOnly; SameSite=Strict; Secure`);
  expect(await (await exchange(server, { cookie: `other=1; ${cookie}` })).text()).toBe(token);
  expect(await (await exchange(server, { cookie: 'arcade-tui=short' })).text()).toBe('');
  expect((await exchange(server, { 'arcade-token': 'x; Path=/' })).headers.has('set-cookie')).toBe(false);
  const foreign = await exchange(server, { cookie, origin: 'https://other.example' });
  expect([foreign.status, await foreign.text()]).toEqual([403, '']);
});

test('a chat finds a title and a picture, and a phone finds icons for its home screen', async () => {
  const server = await start({ url: PUBLIC_URL });
  const html = String((await request(server, '/')).body);
  expect(html).toContain('<meta property="og:title" content="Arcade');
  expect(html).toContain(`<meta property="og:image" content="${PUBLIC_URL}preview.png">`);
  const { icons } = JSON.parse((await request(server, '/manifest.json')).body);
  for (const { src, sizes } of [...icons, { src: 'preview.png', sizes: '1200x630' }]) {
    const { body, headers } = await request(server, `/${src}`);
    expect([headers['content-type'], `${body.readUInt32BE(16)}x${body.readUInt32BE(20)}`]).toEqual([
      'image/png',
      sizes,
    ]);
  }
});

test("a request's host stays text in the page, whose one inline script the policy allows", async () => {
  const { body, headers } = await request(await start(), '/', { host: '"><b>$&{{pair}}' });
  expect(String(body)).toContain('content="http://&#34;&#62;&#60;b&#62;$&#38;{{pair}}/preview.png"');
  const [, script] = /<script>(.*)<\/script>/.exec(String(body));
  expect(headers['content-security-policy']).toContain(createHash('sha256').update(script).digest('base64'));
});

test.each(['/page.js', '//page.js', '/arcade/page.js', '/arcade', '/arcade/?from=chat'])(
  'whatever a proxy leaves of its path, %s is served',
  async (path) => {
    expect((await request(await start({ url: PUBLIC_URL }), path)).statusCode).toBe(200);
  },
);

test.each([[['replay', '1f']], [['watch', 'a:b']], [['comets', '--seed', 'really?!.']], [['cats', '--seed', '(é/#)']]])(
  'the link to %j leads there, even at the end of a sentence',
  (words) => {
    for (const ending of ['', '.', ').', ',']) expect(wordsOf(PUBLIC_URL + hashOf(words) + ending)).toEqual(words);
  },
);

test.each([
  'ABC-123 ',
  'ａｂｃ１２３',
  `${PUBLIC_URL}#join/abc123`,
  `Join me in Duel: ${PUBLIC_URL}#join/abc123. See you!`,
  'ssh -t -p 2222 example.org join abc123',
])('"%s" is a code', (text) => {
  expect(tidyCode(text)).toBe('abc123');
});
