import { expect, onTestFinished, test } from 'vitest';
import { choose, KEYS, QUICK_WIN } from '../server/test-arcade.js';
import { POSTGRES_PASSWORD, startPostgres } from '../support/postgres.js';
import { keygen, leadersIn, openSsh, serve } from './open-ssh.js';

test('two servers share one PostgreSQL, and play goes on through an outage', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const url = await postgres.createDatabase();
  const [east, west] = await Promise.all([serve('--database', url), serve('--database', url)]);
  const [adaKey, bobKey] = [keygen(), keygen()];
  const scores = () => openSsh(west.port, { key: adaKey, user: 'other' }).run('scores --json');

  openSsh(east.port, { key: adaKey }).run(QUICK_WIN.command, QUICK_WIN.input);
  expect(JSON.parse(scores().stdout)).toMatchObject({ name: 'ada', stats: { games: 1 } });

  const bob = openSsh(east.port, { key: bobKey, user: 'bob' }).play(QUICK_WIN.command);
  const ada = openSsh(east.port, { key: adaKey }).play('comets --mode arcade --seed a');
  await Promise.all([bob.sees('Turn 1.'), ada.sees('Ready?')]);
  await expect.poll(() => east.events()).toContainEqual(expect.objectContaining({ event: 'player', name: 'bob' }));
  ada.type(`f${KEYS.left}`);

  await postgres.stop();
  await expect.poll(() => east.page('/healthz')).toContain('ssh ok\ndatabase failing\n');
  await ada.sees('database is away');
  const before = ada.picture();
  await expect.poll(ada.picture).not.toBe(before);
  bob.type('5\r'.repeat(12));
  await bob.sees("You've won!");
  ada.type('\x03');
  expect(await Promise.all([ada.exited, bob.exited])).toEqual([0, 0]);
  expect(await east.page('/metrics')).toMatch(/^arcade_database_up 0$[\s\S]*^arcade_waiting_writes [1-9]/m);
  // A newcomer is let in, and a key that is known does not lose its name to the one it logs in with.
  expect(openSsh(east.port, { key: adaKey, user: 'root' }).run('odds 1 1 5').status).toBe(0);

  await postgres.start();
  await expect.poll(() => east.page('/metrics')).toMatch(/^arcade_database_up 1$[\s\S]*^arcade_waiting_writes 0$/m);
  await expect.poll(() => west.page('/healthz')).toContain('ssh ok\ndatabase ok\n');
  expect(leadersIn(scores())).toEqual(['ada', 'bob']);
  const again = openSsh(west.port, { key: adaKey }).play();
  await choose(again, 'Continue');
  await again.sees(/Paused[\s\S]*auto-fire:? on/);

  expect(await Promise.all([east.stop(), west.stop()])).toEqual([0, 0]);
  expect(JSON.stringify([east.output, west.output])).not.toContain(POSTGRES_PASSWORD);
  expect(ada.output() + bob.output()).not.toContain(String(postgres.port));
});
