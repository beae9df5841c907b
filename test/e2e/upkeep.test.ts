import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '../../source/games/catalogue.js';
import { games } from '../storage/toy-games.js';
import { ann, barge, bob, bot, round } from '../storage/toy-rooms.js';
import { inProcessStorage } from '../support/in-process-storage.js';
import { flown } from '../support/played.js';
import { run, scratchFolder } from '../support/program.js';
import { TestClock } from '../support/test-clock.js';

/** A data folder with two shared matches, thirteen games of Arcade and a browser, all long ago. */
async function usedFolder() {
  const folder = scratchFolder();
  const storage = inProcessStorage([...games, ...GAMES], new TestClock(Date.UTC(2020, 0, 1)), folder);
  await storage.rename('SHA256:ann', 'Ann');
  await storage.recordShared(round('a', [ann(9), bob(1)]));
  await storage.recordShared(round('b', [ann(4), bot(3)], { game: barge }));
  const replay = flown('a', { carefulTicks: 0 });
  for (let game = 0; game < 13; game++) await storage.record('local', `${game}`, replay);
  await storage.join('a-secret-token', await storage.issueCode('SHA256:ann'));
  const code = await storage.issueCode('SHA256:ann');
  await storage.close();
  return { folder, code, arcade: (...args) => run([...args, '--data', folder]) };
}

test('scores shows ladders, crews and waves, and the database holds no token or code', async () => {
  const { folder, code, arcade } = await usedFolder();
  const json = arcade('scores', '--json').stdout;
  const { ladders, crews, tables } = JSON.parse(json);
  expect(ladders).toMatchObject([{ league: 'people', entries: [{ place: 1, name: 'Ann' }, { place: 2 }] }]);
  expect(crews).toMatchObject([{ size: 2, entries: [{ score: 7, members: [{ name: 'Ann' }, { bot: 'fair' }] }] }]);
  expect(tables[0].entries[0].detail).toMatch(/^wave \d+$/);
  expect(json).not.toContain('SHA256');
  expect(arcade('scores').stdout).toMatch(/ladder\n +1\. +1,\d+ +Ann +1 round\n.*crews of 2\n +1\. +7 +Ann, fair bot/s);
  const stored = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'latin1'))
    .join();
  expect(stored).toContain(createHash('sha256').update('a-secret-token').digest('hex'));
  expect(stored).not.toMatch(new RegExp(`a-secret-token|${code.replace('-', '-?')}`));
});

test('prune deletes old games, and changes no table', async () => {
  const { arcade } = await usedFolder();
  const tables = () => {
    const { stats, tables, ladders, crews } = JSON.parse(arcade('scores', '--json').stdout);
    return [stats, tables[0].entries, ladders, crews];
  };
  const before = tables();
  expect(arcade('prune', '--older-than', 'soon').status).toBe(2);
  expect(arcade('prune', '--older-than', '30').stdout).toMatch(/^Deleted 6 games, 1 shared match and 0 saves up to /);
  expect(tables()).toEqual(before);
});
