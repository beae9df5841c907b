import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { choose, KEYS, QUICK_WIN } from '../server/test-arcade.js';
import { freePort } from '../support/free-port.js';
import { CLI, play, run, scratchFolder } from '../support/program.js';
import { daemon, keygen, openSsh } from './open-ssh.js';

const SSHD = '/usr/sbin/sshd';

/** OpenSSH's own server on loopback, with its own keys and the settings of docs/hosting/server.md. */
async function startSshd({ exposeAuthInfo = 'yes' } = {}) {
  if (!existsSync(SSHD)) throw new Error(`${SSHD} is not installed (apt-get install openssh-server)`);
  // As root it wants the empty folder that its package's service would have made.
  if (process.getuid() === 0) mkdirSync('/run/sshd', { recursive: true, mode: 0o755 });
  const [folder, data, port, keys] = [scratchFolder(), scratchFolder(), await freePort(), [keygen(), keygen()]];
  writeFileSync(join(folder, 'keys'), keys.map(({ file }) => readFileSync(`${file}.pub`)).join(''));
  const config = `
    ListenAddress 127.0.0.1:${port}
    HostKey ${keygen(folder).file}
    PidFile none
    StrictModes no
    AuthorizedKeysFile ${join(folder, 'keys')}
    AuthenticationMethods publickey
    ForceCommand ${process.execPath} ${CLI} --kiosk --data ${data}
    ExposeAuthInfo ${exposeAuthInfo}
    DisableForwarding yes
    PermitUserRC no
  `;
  writeFileSync(join(folder, 'config'), config);
  const { output } = daemon(SSHD, ['-D', '-e', '-f', join(folder, 'config')]);
  await expect.poll(() => output.stderr).toContain('Server listening');
  const [ada, bob] = keys.map((key) => ({ ...openSsh(port, { key, user: userInfo().username }), key }));
  return { ada, bob, data };
}

const gamesOf = (player) => JSON.parse(player.run('scores --json').stdout).stats.games;

test('behind sshd each key is a player, who can be banned', async () => {
  const { ada, bob, data } = await startSshd();
  expect(ada.run(QUICK_WIN.command, QUICK_WIN.input).stdout).toContain("You've won!");
  expect([ada, bob].map(gamesOf)).toEqual([1, 0]);
  expect(run(['players', '--data', data]).stdout).toBe(`${ada.key.fingerprint}\n`);
  run(['ban', ada.key.fingerprint, '--data', data]);
  expect(ada.run('scores')).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('banned') });
});

test('without ExposeAuthInfo everyone is a guest', async () => {
  const { ada } = await startSshd({ exposeAuthInfo: 'no' });
  expect(ada.run(QUICK_WIN.command, QUICK_WIN.input).stdout).toContain("You've won!");
  expect(gamesOf(ada)).toBe(0);
});

test("a command names no file and no flag of the operator's, and meets no shell", async () => {
  const { ada, data } = await startSshd();
  const file = join(data, 'made');
  for (const command of [
    `scores --data ${file}`,
    'scores --database postgres://127.0.0.1:1/x',
    `comets --script - --record ${file}`,
    `check ${file}`,
    'remove-name ada',
    `scores; touch ${file}`,
  ]) {
    expect([command, ada.run(command).status]).toEqual([command, 2]);
  }
  expect(existsSync(file)).toBe(false);
});

test('Ctrl-Z does nothing, and a dropped connection keeps the game', async () => {
  const { ada } = await startSshd();
  const first = ada.play('comets');
  await first.sees('Ready?');
  first.type(`\x1a${KEYS.left}`);
  await first.sees(/TIME 0:00\.[1-9]/);
  expect(first.output()).not.toContain('\x1b[?1049l');
  first.child.kill('SIGKILL');
  await first.exited;
  const second = ada.play();
  // The menu asks for saves when it comes back on top, and the first process may still be writing.
  await second.sees('Quit');
  await expect
    .poll(
      () => {
        if (!second.picture().includes('Continue')) second.type(`?${KEYS.escape}`);
        return second.picture();
      },
      { interval: 500 },
    )
    .toContain('Continue');
});

test('at a local terminal it is the same locked-down app', async () => {
  expect(run(['--kiosk', 'check', 'comets.txt'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('unknown command'),
  });
  expect(run(['comets', '--kiosk', '--script', 'U*2']).stdout.trim().split('\n')).toHaveLength(2);
  const kiosk = play(['--kiosk']);
  await kiosk.sees('Quit');
  kiosk.type('\x1a');
  await choose(kiosk, 'Comets');
  await choose(kiosk, 'Arcade');
  await kiosk.sees('Ready?');
  expect(kiosk.output()).not.toContain('\x1b[?1049l');
});
