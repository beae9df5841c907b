import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { starter } from '../support/bots.js';
import { CLI, environment, run, scratchFolder } from '../support/program.js';
import { keygen, openSsh, serve } from './open-ssh.js';
import { codeOf, seesFly } from './rooms.js';

test('two meet by code and see each other move, one drops and returns, a third watches by code, and SIGTERM keeps the round', async () => {
  const data = scratchFolder();
  const server = await serve('--data', data);
  const [adaKey, bobKey] = [keygen(), keygen()];
  const asBob = () => openSsh(server.port, { key: bobKey, user: 'bob' });
  const ada = openSsh(server.port, { key: adaKey }).play('comets --mode melee --private --bots easy');
  const code = await codeOf(ada);
  expect(ada.picture()).toContain(`ssh -t -p ${server.port} localhost join ${code}`);

  const bob = asBob().play(`join ${code}`);
  await ada.sees('bob is here.');
  await Promise.all([seesFly(ada, 'bob', bob), seesFly(bob, 'ada', ada)]);

  bob.child.kill('SIGKILL');
  await ada.sees('bob has lost the connection.');
  const back = asBob().play();
  await ada.sees('bob is back.');
  await seesFly(ada, 'bob', back);

  const cy = openSsh(server.port, { user: 'cy' }).play();
  await cy.sees('Together');
  expect(cy.picture()).not.toContain('ada');
  expect(cy.output()).not.toContain(code);
  const friend = openSsh(server.port, { user: 'di' }).play(`watch ${code}`);
  await Promise.all([ada.sees('1 watching'), seesFly(friend, 'bob', back)]);
  expect(server.output.stdout).not.toContain(code);

  expect(await server.stop()).toBe(0);
  const next = await serve('--data', data);
  for (const key of [adaKey, bobKey]) {
    const { recent } = JSON.parse(openSsh(next.port, { key }).run('scores --json').stdout);
    expect(recent).toMatchObject([{ game: 'comets/melee' }]);
  }
});

test("--via names a server's own puzzle or level, and the report does not take it for one of this machine's", async () => {
  const week = scratchFolder();
  writeFileSync(join(week, 'pair.txt'), 'cat 7 rolls 6 6\ncat 3 rolls 6 6\n');
  writeFileSync(join(week, 'rocks.txt'), 'Large 100 100 1 0\n');
  const via = ['--via', openSsh((await serve('--layouts', week)).port).command];
  const puzzle = run(['bot', 'cats/puzzle', '--puzzle', 'pair', '--run', starter('cats'), '--json', ...via]);
  expect(JSON.parse(puzzle.stdout).games).toMatchObject([{ won: true, steps: 1 }]);
  const level = run(['bot', 'comets/classic', '--level', '1', '--steps', '5', '--run', starter('comets'), ...via]);
  expect(level.stdout).toMatch(/^Comets Classic, seed level\n/);
});

test('bots play on a server by --via, and each fault gets one line', async () => {
  const server = await serve();
  const via = (key) => ['--via', openSsh(server.port, { key }).command];
  const duel = (name) =>
    new Promise((done) => {
      const args = [CLI, 'bot', 'cats/duel', '--run', starter('cats'), '--json', '--name', name, ...via(keygen())];
      execFile(process.execPath, args, { env: environment(scratchFolder()) }, (error, stdout, stderr) =>
        done({ error, stderr, ...JSON.parse(stdout || '{}') }),
      );
    });
  for (const result of await Promise.all([duel("it's me"), duel('other')])) {
    expect(result).toMatchObject({ error: null, game: 'cats/duel', games: [{ steps: expect.any(Number) }] });
  }

  const solo = ['bot', 'cats/clowder', '--seed', 'a "b" $c', '--json'];
  const steady = ['--run', `while read -r line; do case $line in *'"state"'*) echo '{"square":5}';; esac; done`];
  const [here, there] = [[], via()].map((more) => JSON.parse(run([...solo, ...steady, ...more]).stdout).games);
  expect(here).toMatchObject(there);
  expect(there).toHaveLength(1);

  const fault = (command) => run(['bot', 'cats/clowder', '--run', command, '--name', 'mine', ...via()]);
  expect(fault('read a; read b; exit 3')).toMatchObject({
    status: 1,
    stderr: 'At step 0, mine exited with code 3 before it had answered.\n',
  });
  expect(fault('read a; read b; echo hello; read c')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^At step 0, mine answered hello, which is not JSON[^\n]*\n$/),
  });
});
