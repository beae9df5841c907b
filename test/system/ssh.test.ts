import { execFileSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { choose, KEYS, QUICK_WIN } from '../server/test-arcade.js';
import { run, scratchFolder } from '../support/program.js';
import { keygen, leadersIn, openSsh, serve } from './open-ssh.js';

test('it says how to connect, keeps its key private, and survives ssh-keyscan', async () => {
  const server = await serve();
  const scanned = execFileSync('ssh-keyscan', ['-p', String(server.port), '127.0.0.1'], { stdio: 'pipe' });
  const fingerprint = execFileSync('ssh-keygen', ['-lf', '-'], { input: scanned, encoding: 'utf8' }).split(' ')[1];
  for (const words of [`ssh -p ${server.port} localhost`, fingerprint, '--host 0.0.0.0'])
    expect(server.output.stderr).toContain(words);
  expect(statSync(join(server.home, '.local/share/arcade-tui/host_key')).mode & 0o777).toBe(0o600);
  expect(JSON.parse(openSsh(server.port).run('scores --json').stdout).leaderboards).toEqual([]);
  expect(await server.page('/healthz')).toMatch(/^ssh ok\ndatabase ok\n(\w+ ok\n)+$/);
});

test('a taken port, a damaged key and a bad flag are one line each', async () => {
  const { port } = await serve();
  const damaged = join(scratchFolder(), 'key');
  writeFileSync(damaged, 'no key', { mode: 0o600 });
  for (const [flags, status, words] of [
    [['--port', port], 1, 'another program is using that port'],
    [['--port', 0, '--monitor-port', port], 1, 'another program is using that port'],
    [['--port', 0, '--host-key', damaged], 1, 'is damaged'],
    [['--port', 0, '--idle-seconds', 0], 2, 'from 1 to'],
    [['--port', 0, '--database', 'mysql://me:secret@127.0.0.1/x'], 2, 'takes a postgres:// URL'],
  ]) {
    const ended = run(['serve', ...flags.map(String)]);
    expect([ended.status, ended.stderr.trimEnd().split('\n')]).toEqual([status, [expect.stringContaining(words)]]);
    expect(ended.stderr).not.toContain('secret');
  }
});

test('a guest plays both games from the menu, and gets the terminal back', async () => {
  const guest = openSsh((await serve()).port).play();
  const fresh = guest.modes();
  await choose(guest, 'Comets');
  await choose(guest, 'Arcade');
  await guest.sees('Ready?');
  guest.type('f');
  const turning = setInterval(() => guest.type(KEYS.left), 100);
  await guest.sees(/SCORE [1-9]/);
  clearInterval(turning);
  guest.resize(120, 36);
  await expect.poll(() => guest.picture().split('\n')[35]).toContain('Esc');
  guest.type('\x03');
  expect(await guest.exited).toBe(0);
  expect(guest.modes()).toEqual(fresh);

  const herder = openSsh((await serve()).port).play('cats --cats 2 --seed a');
  await herder.sees('Herding Cats');
  await expect
    .poll(
      () => {
        herder.type('5');
        return herder.picture();
      },
      { interval: 100 },
    )
    .toMatch(/12 turns/);
});

test('SIGTERM tells the player, saves the game for the next server, and exits 0', async () => {
  const [data, key] = [scratchFolder(), keygen()];
  const first = await serve('--data', data);
  const ada = openSsh(first.port, { key }).play('comets');
  const fresh = ada.modes();
  await ada.sees('Ready?');
  ada.type(KEYS.left);
  await ada.sees(/TIME 0:00\.[1-9]/);
  ada.type('p');
  await ada.sees('Paused');
  const [time] = /TIME \S+/.exec(ada.picture());
  expect(await first.page('/metrics')).toMatch(/^arcade_playing 1$/m);
  expect(await first.stop()).toBe(0);
  await ada.exited;
  expect(ada.scrollback()).toContain('The arcade is shutting down.');
  expect(ada.modes()).toEqual(fresh);

  const second = await serve('--data', data);
  expect(second.fingerprint).toBe(first.fingerprint);
  const again = openSsh(second.port, { key }).play();
  await choose(again, 'Continue');
  await again.sees(time);
});

test('the operator finds a key, bans it, lets it back and removes its name, while the server runs', async () => {
  const [data, key] = [scratchFolder(), keygen()];
  const ada = openSsh((await serve('--data', data)).port, { key });
  const operator = (...args) => run([...args, '--data', data]);
  expect(ada.run(QUICK_WIN.command, QUICK_WIN.input).stdout).toContain("You've won!");
  expect(operator('players', 'AD').stdout).toBe(`${key.fingerprint} ada\n`);
  expect([operator('players', 'bob').status, operator('ban', 'ada').status]).toEqual([1, 2]);
  expect(operator('ban', key.fingerprint).stdout).toContain('(ada) is banned');
  expect(ada.run('scores --json')).toMatchObject({ status: 255, stderr: expect.stringContaining('banned') });
  expect(operator('unban', key.fingerprint).status).toBe(0);
  expect(leadersIn(ada.run('scores --json'))).toEqual(['ada']);
  expect(operator('remove-name', 'ADA').stdout).toContain('taken from 1 player');
  expect(leadersIn(ada.run('scores --json'))).toEqual([null]);
});

test('a private arcade lets in its keys and nobody else', async () => {
  const key = keygen();
  const { port } = await serve('--authorized-keys', `${key.file}.pub`);
  const statuses = [{ key }, { key: keygen() }, {}].map((login) => openSsh(port, login).run('scores').status);
  expect(statuses).toEqual([0, 255, 255]);
});

test('a dumb terminal is pointed to --plain, as it is locally', async () => {
  const { port } = await serve();
  const player = openSsh(port).play('cats', { env: { TERM: 'dumb' } });
  expect(await player.exited).toBe(2);
  expect(player.output()).toMatch(/this needs a terminal; without one, try .*--plain/);
});
