import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLIENT_CALLS } from '../../source/arcade/protocol/calls.js';
import { MAX_CLIENT_LINE, toServer } from '../../source/arcade/protocol/to-server.js';
import { GAMES } from '../../source/games/catalogue.js';
import { QUICK_WIN, remote, startArcade } from '../server/test-arcade.js';
import { connect, makeKey } from '../server/test-client.js';
import { keepOf, rawClient, uploadOf } from './raw-client.js';

/** `ARCADE_FUZZ=5000` runs that many connections, on a seed of that number. */
const RUNS = Number(process.env.ARCADE_FUZZ ?? 120);
const LIMITS = { connections: 100_000, connectionsPerAddress: 100_000, fullBelow: 0 };

const startOf = (id, setup = {}) => ({ game: id, rules: GAMES.find((game) => game.id === id).rules, seed: 'a', setup });
const TABLE = { game: 'cats/classic', table: '2 cats, 3×3', day: null };
const ATTEMPT = { id: 'id', ...startOf('cats/puzzle') };
const LADDER = { game: 'comets/melee', league: 'people' };
const ARGUMENTS = [
  [],
  [''],
  ['', 'id'],
  ['', 5],
  ['', { theme: 'dark' }],
  [TABLE, 5, ''],
  [TABLE, ''],
  ['', TABLE, 5],
  [LADDER, 5],
  [LADDER, ''],
  [ATTEMPT],
  ['', ATTEMPT],
  ['', ATTEMPT, 'coach'],
  [5],
  [{ ...TABLE, size: 2 }, 5],
];

/** Runs of messages that make sense, with one of every type among them. */
function sensible({ id, match }) {
  const tell = (message) => ({ type: 'tell', message });
  const solo = (start, log) =>
    [...uploadOf({ ...start, log }), keepOf('save', { steps: 1 }), keepOf('record', { steps: log.length })].map(
      (message) => (message.type === 'keep' ? { ...message, serial: 1 } : message),
    );
  const room = (game) => [
    { type: 'enter', stay: 1, wish: { plan: { ...startOf(game), isPublic: false, strength: 'easy' } } },
    ...[
      { type: 'keys', command: 1, step: 3 },
      { type: 'turn', command: 5, step: 0 },
      { type: 'say', phrase: 'hello' },
    ].map(tell),
    ...['rematch', 'away', 'back', 'leave'].map((type) => tell({ type })),
  ];
  return [
    solo(startOf('cats/classic', { cats: 2, size: 3, walk: false }), Array(12).fill(5)),
    solo(startOf('cats/puzzle', { level: 1 }), [5, 1]),
    solo(startOf('comets/arcade'), [1, 2, 4, 8]),
    solo(startOf('comets/classic', { source: 'a', comets: [{ size: 'Large', x: 1, y: 1, vx: 1, vy: 1 }] }), [1]),
    room('comets/melee'),
    room('cats/duel'),
    [{ type: 'enter', stay: 2, wish: { code: 'abcdef' }, bot: 'bot' }, { type: 'exit' }, { type: 'stand' }],
    [
      { type: 'find', serial: 1, id },
      { type: 'change', paused: true, watching: match },
      { type: 'follow', serial: 1, match },
      { type: 'unfollow', serial: 1 },
      { type: 'ping' },
    ],
  ];
}

const odd = fc.oneof(
  fc.constantFrom(
    -1,
    0.5,
    255,
    256,
    2 ** 53,
    1e308,
    '',
    '\0',
    '__proto__',
    '\x1b[2J',
    '\ud800',
    'x'.repeat(2000),
    null,
    [],
    {},
  ),
  fc.nat(12),
  fc.jsonValue({ maxDepth: 2 }),
);

/** The value with something else at the end of a path that the numbers choose. */
function spoiled(value, [choice, ...path], other) {
  const names = value !== null && typeof value === 'object' ? Object.keys(value) : [];
  if (choice === undefined || names.length === 0) return other;
  const name = names[choice % names.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [name]: spoiled(value[name], path, other) });
}

test('no run of messages crashes the server, or harms another player', {
  timeout: Math.max(60_000, RUNS * 200),
}, async () => {
  const [arcade, key] = [await startArcade({ web: {}, limits: LIMITS }), makeKey()];
  await remote(arcade, QUICK_WIN.command, { key, input: QUICK_WIN.input });
  const stored = () =>
    Promise.all([arcade.storage.profile(key.fingerprint), arcade.storage.recent(key.fingerprint, 9)]);
  const [before, bystander] = [await stored(), await rawClient(arcade)];
  for (const message of uploadOf({ ...startOf('comets/arcade'), log: [0, 0] })) bystander.say(message);
  const { match } = await bystander.hears('audience', (message) => message.match);

  const runs = sensible({ id: bystander.id, match });
  const types = new Set(['call', ...runs.flat().map(({ type }) => type)]);
  expect(toServer.options.map(({ entries }) => entries.type.literal).filter((type) => !types.has(type))).toEqual([]);
  const call = fc.record({ call: fc.constantFrom(...CLIENT_CALLS), args: fc.constantFrom(...ARGUMENTS) });
  const run = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...runs) },
    call.map((each) => [{ type: 'call', serial: 1, ...each }]),
  );
  const fault = fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), odd);
  const endings = { answered: 0, refused: 0 };

  const property = fc.asyncProperty(
    fc.array(run, { minLength: 1, maxLength: 3 }),
    fc.array(fault, { maxLength: 2 }),
    async (chosen, faults) => {
      const client = await rawClient(arcade);
      for (const message of faults.reduce((all, [path, other]) => spoiled(all, path, other), chosen.flat()))
        client.say(message);
      // It is answered only after every call before it.
      client.say({ type: 'call', serial: 4242, call: 'ladders', args: [] });
      const isAnswered = () => client.heard('answer').some(({ serial }) => serial === 4242);
      await expect.poll(() => isAnswered() || client.heard('farewell').length > 0, { interval: 2 }).toBe(true);
      endings[isAnswered() ? 'answered' : 'refused']++;
      client.socket.terminate();
      expect(arcade.events.filter(({ event }) => /crash|stray/.test(event))).toEqual([]);
    },
  );
  await fc.assert(property, { seed: RUNS, numRuns: RUNS, endOnFailure: true });

  expect(Math.min(endings.answered, endings.refused)).toBeGreaterThan(RUNS / 10);
  expect([await stored(), bystander.heard('farewell'), await bystander.call('ladders')]).toEqual([before, [], []]);
});

test.each([
  ['bytes that are no text', Buffer.from([0xff, 0xfe, 0, 0x0a]), 'made no sense'],
  ['nesting without end', `${'['.repeat(30_000)}${']'.repeat(30_000)}\n`, 'made no sense'],
  ['a line without end', 'x'.repeat(MAX_CLIENT_LINE + 1), 'too much input'],
])('over SSH, %s ends that connection', async (_what, bytes, words) => {
  const session = await (await connect(await startArcade())).run('client');
  session.channel.write(bytes);
  expect(JSON.parse((await session.ended).stdout)).toMatchObject({
    type: 'farewell',
    sentence: expect.stringContaining(words),
  });
});

test.each([
  ['pings', { type: 'ping' }, 4000],
  ['calls', { type: 'call', serial: 1, call: 'ladders', args: [] }, 1000],
])('a flood of %s ends that connection alone', async (_what, message, count) => {
  const arcade = await startArcade({ web: {} });
  const [eve, bystander] = [await rawClient(arcade), await rawClient(arcade)];
  const lines = `${JSON.stringify(message)}\n`.repeat(count / 2);
  for (let half = 0; half < 2; half++) eve.socket.send(lines);
  expect((await eve.farewell).sentence).toContain('too much input');
  expect(await bystander.call('ladders')).toEqual([]);
});

test('so does asking for a long game again and again', async () => {
  const arcade = await startArcade({ web: {}, limits: { outputRate: 1024 } });
  const [ada, eve] = [await rawClient(arcade), await rawClient(arcade)];
  const game = startOf('cats/classic', { cats: 30, size: 3, walk: false });
  for (const message of uploadOf({ ...game, log: Array(8000).fill(5) })) ada.say(message);
  const { match } = await ada.hears('audience', (message) => message.match);
  await expect.poll(() => arcade.lobby.directory.people.get(ada.id).watchable).toBe(true);
  eve.say({ type: 'follow', serial: 0, match });
  await eve.hears('match');
  for (let serial = 1; serial < 10; serial++)
    for (const type of ['follow', 'unfollow']) eve.say({ type, serial, match });
  expect((await eve.farewell).sentence).toContain('too much');
  expect(ada.heard('farewell')).toEqual([]);
});
