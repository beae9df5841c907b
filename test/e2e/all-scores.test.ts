import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { GAMES } from '../../source/games/catalogue.js';
import { freePort } from '../support/free-port.js';
import { inProcessStorage } from '../support/in-process-storage.js';
import { herded } from '../support/played.js';
import { run, scratchFolder } from '../support/program.js';
import { TestClock } from '../support/test-clock.js';

test("scores --all has each of thirty students' best, attempts and aids", async () => {
  const folder = scratchFolder();
  const storage = inProcessStorage(GAMES, new TestClock(), folder);
  const games = await Promise.all(['a', 'b', 'c', 'd'].map((seed) => herded('clowder', seed)));
  const [quick, , , slow] = games.toSorted((a, b) => a.steps - b.steps);
  for (let student = 1; student <= 30; student++) {
    await storage.rename(`SHA256:${student}`, student === 1 ? '=1+1' : `Student ${student}`);
    await storage.record(`SHA256:${student}`, 'first', student === 2 ? { ...quick, aids: ['undo'] } : slow);
  }
  await storage.record('SHA256:1', 'second', { ...quick, aids: ['undo'] });
  await storage.record('SHA256:30', 'second', quick);
  await storage.close();

  const scores = (...flags) => run(['scores', '--data', folder, ...flags]);
  const rows = JSON.parse(scores('--all', '--json').stdout);
  expect(rows).toHaveLength(30);
  expect([rows[0], rows.find(({ name }) => name === '=1+1'), rows[29]]).toMatchObject([
    { name: 'Student 30', game: 'cats/clowder', setup: '10 cats, 3×3', score: quick.steps, attempts: 2, aids: [] },
    { score: slow.steps, attempts: 2, aidedAttempts: 1, aids: [] },
    { name: 'Student 2', score: quick.steps, attempts: 1, aids: ['undo'] },
  ]);
  const names = parse(scores('--all', '--csv').stdout, { columns: true }).map(({ name }) => name);
  expect(names).toEqual(rows.map(({ name }) => name.replace(/^=/, "'=")));
  expect(scores('--all').stdout).toMatch(/Clowder · 10 cats, 3×3\n +best +aids +attempts +with aids\n +Student 30 /);
  expect(scores().stderr).toContain('"scores --all" lists every player');
});

test('scores --all tells an empty database from one that it cannot reach', async () => {
  expect(run(['scores', '--all', '--json', '--data', 'new'])).toMatchObject({
    status: 0,
    stdout: '[]\n',
    stderr: expect.stringContaining('Nobody has finished a game in new'),
  });
  expect(run(['scores', '--all', '--database', `postgres://127.0.0.1:${await freePort()}/x`])).toMatchObject({
    status: 1,
    stdout: '',
  });
});
