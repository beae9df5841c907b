import { expect, onTestFinished, test } from 'vitest';
import { connect, makeKey } from '../server/test-client.js';
import { scratchFolder } from '../support/program.js';
import { startRedis } from '../support/redis.js';
import { serve } from './open-ssh.js';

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

/** A duel on the first of two servers, two turns old, whose second player came by the other. */
async function duelAcross() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const flags = ['--data', scratchFolder(), '--relay', redis.url];
  const [east, west] = [await serve(...flags), await serve(...flags)];
  await expect.poll(() => west.page('/metrics')).toMatch(/^arcade_relay_servers 1$/m);
  const logins = ['ada', 'bob'].map((username) => ({ username, key: makeKey() }));
  const ada = await run(east, DUEL, logins[0]);
  const code = await codeOf(ada);
  // The other server hears of the room with the next thing that the first says.
  const heard = async () => Number(/^arcade_relay_heard_total (.*)$/m.exec(await west.page('/metrics'))[1]);
  await expect.poll(heard).toBeGreaterThan(2 + (await heard()));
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
