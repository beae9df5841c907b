import { once } from 'node:events';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect } from 'vitest';
import { scratchFolder } from './programs.js';

/** Kills so many writers in the middle of their work, and expects every score that one acknowledged to be there. */
export async function expectKillsToLoseNothing(programs, count) {
  const folder = scratchFolder();
  const acknowledged = [];
  const rounds = Array.from({ length: count }, (_, round) => round);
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
  expect(acknowledged.length).toBeGreaterThanOrEqual(count);
  expect(acknowledged.filter((id) => !stored.includes(id))).toEqual([]);
  expect(column('pragma integrity_check')).toEqual(['ok']);
  for (const summary of ['players', 'careers', 'leaders', 'boards']) {
    expect(column(`select games from ${summary}`)).toEqual([stored.length]);
  }
  file.close();
}
