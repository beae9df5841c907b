import { expect, test } from 'vitest';
import { report, walk } from './walk.js';

test('a long walk through the built program finds nothing wrong', async () => {
  const { screens, findings } = await walk({ seed: 'final', moves: 4000 });
  console.log(`Reached ${screens.length} screens: ${screens.join(', ')}`);
  expect(findings.map(report).join('\n')).toBe('');
  expect(screens.length).toBeGreaterThan(60);
  for (const screen of [/^How to play/, /^Scores/, /^Settings/, /^Lobby/, /new key/, /Paused/]) {
    expect(screens).toContainEqual(expect.stringMatching(screen));
  }
});
