import { expect, onTestFinished, test } from 'vitest';
import { browse } from '../server/web/test-page.js';
import { play, scratchFolder } from '../support/program.js';
import { startRedis } from '../support/redis.js';
import { connectTo, keygen, openSsh, serve } from './open-ssh.js';
import { codeOf, seesFly } from './rooms.js';

const metric = async (server, name) => Number(new RegExp(`^${name} (.*)$`, 'm').exec(await server.page('/metrics'))[1]);
const knows = (server, others) => expect.poll(() => metric(server, 'arcade_relay_servers')).toBe(others);

async function relay() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  return redis;
}

/** Two servers with one database, and a private Melee on the first that a player of the second has joined. */
async function meleeAcross() {
  const redis = await relay();
  const flags = ['--data', scratchFolder(), '--relay', redis.url];
  const east = await serve(...flags);
  const west = await serve(...flags);
  const keys = { ada: keygen(), bob: keygen() };
  const as = (user, { port }) => openSsh(port, { user, key: keys[user] });
  const ada = as('ada', east).play('comets --mode melee --private --bots easy');
  const code = await codeOf(ada);
  await expect
    .poll(() => metric(west, 'arcade_relay_heard_total'))
    .toBeGreaterThan(2 + (await metric(west, 'arcade_relay_heard_total')));
  const bob = as('bob', west).play(`join ${code}`);
  await Promise.all([seesFly(ada, 'bob', bob), seesFly(bob, 'ada', ada)]);
  const rounds = (user, server) => JSON.parse(as(user, server).run('scores --json').stdout).recent;
  return { redis, east, west, flags, as, ada, bob, code, rounds };
}

test('a Melee across two servers outlasts the relay, is watched from afar, and is recorded once', async () => {
  const { redis, east, west, as, ada, bob, code, rounds } = await meleeAcross();
  await redis.stop();
  await Promise.all([ada.sees('bob is cut off'), bob.sees('Lost touch with the room.')]);
  expect(await west.page('/healthz')).toMatch(/^ssh ok$[\s\S]*^relay failing$/m);
  await seesFly(ada, 'bot', ada);

  await redis.start();
  await ada.sees('bob is back.');
  await Promise.all([seesFly(ada, 'bob', bob), seesFly(bob, 'ada', ada)]);
  expect(await west.page('/healthz')).toContain('relay ok');
  const cy = as('cy', west).play(`watch ${code}`);
  await Promise.all([seesFly(cy, 'ada', ada), ada.sees('1 watching')]);

  expect(await east.stop()).toBe(0);
  await bob.sees('The server has stopped');
  await knows(west, 0);
  expect([rounds('ada', west), rounds('bob', west)].map(({ length }) => length)).toEqual([1, 1]);
  const said = JSON.stringify([east.output, west.output]);
  expect(said).toContain('relay-down');
  expect(said).not.toMatch(new RegExp(`halibut|${code}|crash|stray-error|relay-refused`));
});

test("when a server dies its player returns by another, and when the room's dies that player is told", async () => {
  const { east, west, flags, as, ada, rounds } = await meleeAcross();
  const north = await serve(...flags);
  await knows(north, 2);
  await west.stop('SIGKILL');
  await ada.sees('bob is cut off');
  await knows(north, 1);
  const bob = as('bob', north).play();
  await ada.sees('bob is back.');
  await seesFly(ada, 'bob', bob);

  await east.stop('SIGKILL');
  await bob.sees('Lost touch with the room.');
  bob.type('b');
  await bob.sees('4 Together');
  bob.type('4');
  await bob.sees('1 here');
  expect(rounds('bob', north)).toEqual([]);
});

test('a wrong password and a frozen relay are told to the operator, and the server plays on', async () => {
  const redis = await relay();
  const [wrong, right] = await Promise.all(
    [redis.url.replace('fish', 'play'), redis.url].map((url) => serve('--relay', url)),
  );
  const whyDown = (server) => server.events().find(({ event }) => event === 'relay-down')?.why;
  await expect.poll(() => whyDown(wrong)).toContain('WRONGPASS');
  expect(JSON.stringify(wrong.output)).not.toContain('halibut');
  expect(openSsh(wrong.port).run('odds 1 1 5').status).toBe(0);

  const isUp = () => metric(right, 'arcade_relay_up');
  await expect.poll(isUp).toBe(1);
  redis.signal('SIGSTOP');
  await expect.poll(isUp).toBe(0);
  redis.signal('SIGCONT');
  await expect.poll(isUp).toBe(1);
  expect(await Promise.all([wrong.stop(), right.stop()])).toEqual([0, 0]);
});

test('ssh, connect and a page meet in one room across servers, and a game on a device is watched from afar', async () => {
  const flags = ['--data', scratchFolder(), '--relay', (await relay()).url, '--web-port', '0'];
  const [east, west] = [await serve(...flags), await serve(...flags)];
  await knows(west, 1);
  const ada = play([...connectTo(west.port, keygen()), 'cats', '--mode', 'clowder', '--seed', 'a']);
  const bob = openSsh(east.port, { user: 'bob', key: keygen() }).play();
  await bob.sees('watch ada');
  bob.type('v');
  await ada.sees('1 watching');
  ada.type('5');
  await bob.sees('Turn 2');

  const host = openSsh(east.port, { user: 'cy', key: keygen() }).play('comets --mode melee --private --bots easy');
  const code = await codeOf(host);
  const pilot = play([...connectTo(west.port, keygen()), 'join', code]);
  const webPort = west.events().find(({ event }) => event === 'listening-web').port;
  const page = await browse({ webPort }, { words: ['join', code] });
  await Promise.all([seesFly(host, 'ada', pilot), seesFly(pilot, 'player', page), seesFly(page, 'cy', host)]);
});
