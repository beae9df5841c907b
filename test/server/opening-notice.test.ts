import { expect, test } from 'vitest';
import { openingNotice } from '../../source/arcade/cli/remote/opening-notice.js';

const USUAL = { address: { host: '127.0.0.1', port: 2222 }, invitation: '', fingerprint: '', location: '/data' };

test.each([
  ['127.0.0.1', 'http://localhost:8080/', false],
  ['::1', 'http://[::1]:8080/', false],
  ['0.0.0.0', 'https://arcade.example/', false],
  ['0.0.0.0', 'http://192.0.2.1:8080/', true],
  ['::', 'http://localhost:8080/', true],
  ['127.0.0.1', 'http://arcade.example/', true],
])('a page that listens on %s and is reached at %s has its tokens in the clear: %s', (host, url, isWarned) => {
  expect(openingNotice({ ...USUAL, trouble: null, web: { host, url } }).includes('no TLS')).toBe(isWarned);
});
