import { expect, test } from 'vitest';
import { parseRelayUrl, relayInWords } from '../../source/arcade/server/relay/relay-url.js';

test.each([
  ['redis://relay', 'redis://relay:6379/0', 'from the environment'],
  ['rediss://me:sw%2Ford@[::1]:7000/3', 'rediss://[::1]:7000/3', 'sw/ord'],
  ['valkey://:sword@relay/', 'redis://relay:6379/0', 'sword'],
])('%s is shown without its password', (text, shown, password) => {
  const url = parseRelayUrl(text, 'from the environment');
  expect([relayInWords(url), url.password]).toEqual([shown, password]);
});

test.each([
  '',
  'sword',
  'http://:sword@relay',
  'redis://me:12/sword@relay',
  'redis://me:1#sword@relay',
  'redis://:sword%@relay',
  'redis://:sword@relay?cacert=ca.crt',
  'rediss://:sword@relay?cert=without-its-key.crt',
  'rediss://:sword@relay?sslmode=require',
])('"%s" is refused, and not repeated', (text) =>
  expect(() => parseRelayUrl(text)).toThrow(/^(?!.*sword\b.*@relay)--relay takes/),
);
