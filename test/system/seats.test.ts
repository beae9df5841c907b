import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect, makeKey } from '../server/test-client.js';
import { CLI, play, scratchFolder } from '../support/program.js';
import { startRedis } from '../support/redis.js';
import { connectTo, daemon, keygen, openSsh, serve } from './open-ssh.js';

/** With this seed, a duel of first squares lasts longer than any test here. */
const DUEL = 'cats --mode duel --plain --private --seed a';
const run = async (server, command, login) => (await connect(server, login)).run(command);
const codeOf = async (session) => {
  await expect.poll(() => session.stderr).toMatch(/join \w{6}/);
  return /join (\w{6})/.exec(session.stderr)[1];
};

/** Answers the prompt of a turn with the first square that it offers. */
async function move(session, turn) {
  const prompt = new RegExp(`Turn ${turn} of .* which square, (\\d+)`);
  await expect.poll(() => session.stdout).toMatch(prompt);
  session.type(`${prompt.exec(session.stdout)[1]}\n`);
}

async function twoServers() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const flags = ['--data', scratchFolder(), '--relay', redis.url];
  const [east, west] = [await serve(...flags), await serve(...flags)];
  await expect.poll(() => west.page('/metrics')).toMatch(/^arcade_relay_servers 1$/m);
  return { redis, east, west, flags };
}

/** A duel on the first of two servers, two turns old, whose second player came by the other. */
async function duelAcross() {
  const { redis, east, west } = await twoServers();
  const logins = ['ada', 'bob'].map((username) => ({ username, key: makeKey() }));
  const ada = await run(east, DUEL, logins[0]);
  const code = await codeOf(ada);
  const bob = await run(west, `join ${code} --plain`, logins[1]);
  await move(ada, 1);
  await move(bob, 2);
  return { redis, east, west, ada, bob, bobsLogin: logins[1] };
}

test('a player whose server is killed has their seat at once by the other', async () => {
  const { east, west, ada, bobsLogin } = await duelAcross();
  await move(ada, 3);
  await west.stop('SIGKILL');
  const bob = await run(east, DUEL, bobsLogin);
  await move(bob, 4);
  await expect.poll(() => ada.stdout).toContain('Turn 5 of');
  ada.type('resign\n');
  expect((await bob.ended).stdout).toContain("You've won!");
});

test('a duel by lines outlasts a relay that restarts and one that freezes, and says so when its server stops', async () => {
  const { redis, east, ada, bob } = await duelAcross();
  await move(ada, 3);
  await expect.poll(() => bob.stdout).toContain('Turn 4 of');
  await redis.stop();
  await move(bob, 4);
  await redis.start();
  await expect.poll(() => ada.stdout).toContain('Turn 5 of');

  const cutOffs = () => ada.stderr.split('bob is cut off').length;
  const before = cutOffs();
  redis.signal('SIGSTOP');
  await move(ada, 5);
  await expect.poll(cutOffs).toBeGreaterThan(before);
  redis.signal('SIGCONT');
  await move(bob, 6);
  await expect.poll(() => ada.stdout).toContain('Turn 7 of');

  await east.stop();
  const { stdout, stderr } = await bob.ended;
  expect(stdout + stderr).toMatch(/The server (has )?stopped/);
  expect(stdout + stderr).not.toMatch(/resigned|You've/);
});

test('a client whose server is restarted while the relay is down gets its seat back', async () => {
  const { redis, east, west, flags } = await twoServers();
  const ada = await run(east, DUEL, { username: 'ada', key: makeKey() });
  const code = await codeOf(ada);
  const bob = play([...connectTo(west.port, keygen()), 'join', code, '--plain'], { columns: 200, rows: 200 });
  await move(ada, 1);
  await bob.sees('Turn 2 of');
  await redis.stop();
  await west.stop('SIGKILL');
  const again = await serve(...flags, '--port', String(west.port));
  await expect.poll(() => again.events().map(({ event }) => event)).toContain('player');
  await redis.start();
  await expect.poll(() => ada.stderr).toMatch(/is cut off.*is back/s);
  ada.type('resign\n');
  await bob.sees("You've won!");
});

test('a visiting bot outlasts a relay that restarts, and its duel is played to the end', async () => {
  const { redis, east, west } = await twoServers();
  const ada = await run(east, DUEL, { username: 'ada', key: makeKey() });
  const code = await codeOf(ada);
  const via = openSsh(west.port, { key: keygen(), user: 'bob' }).command;
  const words = ['bot', 'cats/duel', '--run', `node ${resolve('examples/cats.js')}`, '--join', code, '--via', via];
  const bot = daemon(process.execPath, [CLI, ...words, '--json']);
  await move(ada, 1);
  await expect.poll(() => ada.stdout).toContain('Turn 3 of');
  await redis.stop();
  await move(ada, 3);
  await expect.poll(() => ada.stderr).toContain('is cut off');
  await redis.start();
  await expect.poll(() => ada.stdout).toContain('Turn 5 of');
  ada.type('resign\n');
  expect([await bot.exited, JSON.parse(bot.output.stdout).games]).toMatchObject([0, [{ won: true }]]);
});

test('thirty guests behind one address all play, with no flag', async () => {
  const server = await serve();
  const asGuest = (command) => run(server, command, { username: 'guest' });
  const pairs = Array.from({ length: 15 }, async () => {
    const host = await asGuest(DUEL);
    const friend = await asGuest(`join ${await codeOf(host)} --plain`);
    await expect.poll(() => friend.stderr).toContain('Private room');
    await move(host, 1);
    await move(friend, 2);
  });
  await Promise.all(pairs);
  expect(await server.page('/metrics')).toMatch(/^arcade_rooms 15$/m);
});
