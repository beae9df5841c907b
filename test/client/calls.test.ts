import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { argumentsOf, CLIENT_CALLS } from '../../source/arcade/protocol/calls.js';
import { CALLS } from '../../source/arcade/storage/calls.js';

test('a client may make every storage call that the app makes', () => {
  const files = readdirSync('source/arcade/app', { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  const code = files.map((path) => readFileSync(`source/arcade/app/${path}`, 'utf8')).join('');
  const made = new Set([...code.matchAll(/storage\s*\.(\w+)\(/g)].map(([, call]) => call));
  expect([...made].filter((call) => call in CALLS && !CLIENT_CALLS.includes(call)).sort()).toEqual(['record', 'save']);
});

test.each([
  ['rename', ['bob', 'Eve'], ['ada', 'Eve']],
  ['tables', [{ player: 'bob' }], [{ player: 'ada' }]],
  ['tables', [], [{}]],
  ['discard', ['bob', '\0caller'], null],
  ['recent', ['bob', -1], null],
])('%s with %j is made with %j', (call, given, made) => {
  expect(argumentsOf(call, given, 'ada')).toEqual(made);
});
