import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect, makeKey } from '../server/test-client.js';
import { badLink } from '../support/bad-link.js';
import { freePort } from '../support/free-port.js';
import { play, run, scratchFolder } from '../support/program.js';
import { connectTo, keygen, openSsh, serve } from './open-ssh.js';

test('connect is the player of its key, prints as ssh does, and gives the terminal back', async () => {
  const [server, key] = [await serve(), keygen()];
  const game = play([...connectTo(server.port, key), 'cats', '--cats', '2', '--seed', 'a']);
  const fresh = game.modes();
  await game.sees('Turn 1');
  await expect.poll(() => game.type('5') ?? game.picture()).toContain('New best');
  game.type('\x03');
  expect([await game.exited, game.modes()]).toEqual([0, fresh]);

  const overSsh = openSsh(server.port, { key }).run('scores --json');
  expect(JSON.parse(overSsh.stdout).recent).toHaveLength(1);
  expect(run([...connectTo(server.port, key), 'scores', '--json'])).toEqual(overSsh);
  for (const words of [
    ['pair', '--list'],
    ['odds', '1', '2'],
    ['join', 'zzzzzz', '--plain'],
  ])
    expect(run([...connectTo(server.port, key), ...words])).toEqual(openSsh(server.port, { key }).run(words.join(' ')));
  expect(run([...connectTo(server.port, key), 'serve']).status).toBe(2);
});

test('a game outlasts its server, and its result arrives once the server is back', async () => {
  const [port, data, key] = [String(await freePort()), scratchFolder(), keygen()];
  const start = () => serve('--port', port, '--data', data);
  const first = await start();
  const game = play([...connectTo(port, key), 'cats', '--cats', '2', '--seed', 'a']);
  await game.sees('Turn 1');
  await expect.poll(() => first.page('/metrics')).toMatch(/visits 1/);
  await first.stop();
  await expect.poll(() => game.type('5') ?? game.picture()).toMatch(/won/i);
  const waiting = () => readdirSync(join(game.cwd, '.local/share/arcade-tui/waiting'), { recursive: true }).slice(1);
  expect(waiting()).toHaveLength(1);

  await start();
  await expect.poll(waiting).toEqual([]);
  const { recent, leaderboards } = JSON.parse(openSsh(port, { key }).run('scores --json').stdout);
  expect([recent.length, leaderboards.length]).toEqual([1, 1]);
});

test('a guest gets back to their seat in a full arcade, by itself after a lost link and by its code after a quit', async () => {
  const server = await serve('--connections', '2');
  const link = await badLink(server.port);
  const asKey = async (command) => (await connect(server, { key: makeKey() })).run(command);
  const guest = play([...connectTo(link.port), 'cats', '--mode', 'duel', '--private', '--plain'], { columns: 200 });
  await guest.sees('your seat code is');
  const [, code, seatCode] = /room (\w{6}).*seat code is (\w{10})/s.exec(guest.picture());
  const rival = await asKey(`join ${code} --plain`);
  await guest.sees('Turn 1');

  // This one takes the guest's place, so the arcade stays full.
  const filler = await connect(server, { key: makeKey() });
  onTestFinished(() => filler.ssh.end());
  link.drop();
  link.restore();
  await expect.poll(() => rival.stderr).toMatch(/lost the connection.*is back/s);

  const again = play([...connectTo(server.port), 'join', seatCode, '--plain']);
  await again.sees('Turn 1');
  expect(run([...connectTo(server.port), 'scores']).stderr).toContain('The arcade is full');
});

test("with no server it fails in ssh's own words", async () => {
  const { status, stderr } = run(connectTo(await freePort()));
  expect([status, stderr]).toEqual([1, expect.stringContaining('Connection refused')]);
});

test.each([
  ['Ctrl-C in --plain', (game) => game.type('\x03')],
  ['a terminal that closes', (game) => process.kill(-game.child.pid, 'SIGHUP')],
])('after %s, another device continues from the last move', async (_name, end) => {
  const [server, key] = [await serve(), keygen()];
  const game = play([...connectTo(server.port, key), 'cats', '--plain', '--seed', 'a']);
  await game.sees('Turn 1');
  game.type('5\r');
  await game.sees('Turn 2');
  end(game);
  await game.exited;
  expect(game.scrollback()).not.toContain('has not stored');
  await openSsh(server.port, { key }).play('continue').sees('Turn 2');
});

test('quitting on a link that has stalled keeps the save, and leaves no ssh behind', async () => {
  const link = await badLink((await serve()).port);
  const game = play([...connectTo(link.port, keygen()), 'cats', '--seed', 'a']);
  await game.sees('Turn 1');
  link.stall();
  game.type('5');
  await game.sees('Turn 2');
  game.type('\x03');
  expect([await game.exited, game.scrollback()]).toEqual([0, expect.stringContaining('has not stored 1 change')]);
  expect(execFileSync('ps', ['-Ao', 'args'], { encoding: 'utf8' })).not.toContain(`-p ${link.port} ada@`);
});

test('a flag that is meant for the command is told where to go', () => {
  expect(run(['connect', 'localhost', 'cats', '--plain'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('go after "--"'),
  });
});
