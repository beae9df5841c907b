import { expect, test } from 'vitest';
import { jsonLog } from '../../../source/arcade/server/monitor/log.js';
import { TestClock } from '../../support/test-clock.js';

test('an event is one line of JSON in which nothing can act on a terminal', () => {
  const lines = [];
  const name = 'a\n\x1b[2J\x7f\x9b\u202e\u2028\u{e0041}\ud800';
  jsonLog((line) => lines.push(line), new TestClock())('login', { name });
  expect(lines).toEqual([expect.stringMatching(/^[ -~]+\n$/)]);
  expect(JSON.parse(lines[0])).toEqual({ time: '2026-03-14T12:00:00.000Z', event: 'login', name });
});

test('a long value is cut', () => {
  const lines = [];
  jsonLog((line) => lines.push(line), new TestClock())('crash', { error: 'x'.repeat(30_000) });
  expect(JSON.parse(lines[0]).error).toBe(`${'x'.repeat(2000)}…`);
});
