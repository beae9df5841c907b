import { once } from 'node:events';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { builtPrograms, scratchFolder } from './programs.js';

const ROUNDS = 100;
const programs = builtPrograms();

test(`${ROUNDS} rounds of kill -9 during writes lose no acknowledged score`, { timeout: 300_000 }, async () => {
  const folder = scratchFolder();
  const acknowledged = [];
  const rounds = Array.from({ length: ROUNDS }, (_, round) => round);
  // Two at a time, so that a writer also dies under another's feet.
  const killer = async () => {
    while (rounds.length > 0) {
      const round = rounds.pop();
      const { child, go, ended } = programs.writer(folder, `round ${round}`, Number.POSITIVE_INFINITY);
      go();
      for (let seen = 0; seen <= round % 3; seen++) await Promise.race([once(child.stdout, 'data'), ended]);
      // Varies where in the next write the signal lands.
      setTimeout(() => child.kill('SIGKILL'), round % 7);
      const end = await ended;
      expect(end).toMatchObject({ signal: 'SIGKILL', stderr: '' });
      acknowledged.push(...end.acknowledged);
    }
  };
  await Promise.all([killer(), killer()]);

  const file = new DatabaseSync(join(folder, 'arcade.db'));
  const column = (query) => file.prepare(query).all().flatMap(Object.values);
  const stored = column('select id from results join replays on result = id');
  expect(acknowledged.length).toBeGreaterThanOrEqual(ROUNDS);
  expect(acknowledged.filter((id) => !stored.includes(id))).toEqual([]);
  expect(column('pragma integrity_check')).toEqual(['ok']);
  for (const summary of ['players', 'careers', 'leaders', 'boards']) {
    expect(column(`select games from ${summary}`)).toEqual([stored.length]);
  }
  file.close();
});
