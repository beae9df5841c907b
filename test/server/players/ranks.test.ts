import { expect, test } from 'vitest';
import { dailyStart } from '../../../source/games/cats/starts.js';
import { Match } from '../../../source/kit/rules/match.js';
import { DAY_MS, dayAt } from '../../../source/kit/rules/seed.js';
import { playOn } from '../../client/test-device.js';
import { QUICK_WIN, remote, sit, startArcade } from '../test-arcade.js';
import { makeKey } from '../test-client.js';

/** An easy daily: its command, and lines that win it at par and over it. */
function puzzleOf(day) {
  const { game, seed, setup } = dailyStart(day, 'easy');
  const start = new Match(game, seed, setup);
  function win(match, turns) {
    const { outcome, snapshot } = match.store.getState();
    if (outcome || turns === 0) return outcome && turns === 0 ? '' : null;
    for (const square of snapshot.legal) {
      const next = match.clone();
      next.play(square);
      const rest = win(next, turns - 1);
      if (rest !== null) return `${square}\n${rest}`;
    }
    return null;
  }
  const { par } = start.store.getState().snapshot.puzzle;
  return {
    command: `cats --plain --easy --day ${day}`,
    atPar: win(start, par),
    overPar: win(start, par + 1) ?? win(start, par + 2),
  };
}

const old = puzzleOf('2026-03-14');
const play = async (arcade, key, command, input) => (await remote(arcade, command, { key, input })).stdout;
const scores = async (arcade, key) => JSON.parse(await play(arcade, key, 'scores --json'));
const aids = async (arcade, key) => (await scores(arcade, key)).recent.map((entry) => entry.aids);

test.each([
  ['a hint before the first move', 'hint\n', ['coach'], 'with a hint'],
  ['an undo', `${old.atPar.split('\n')[0]}\nundo\n`, ['practice', 'undo'], 'with undo'],
  ['the review of a win over par', old.overPar, ['practice', 'retry'], 'with a retry'],
])('%s counts against the next visit, and against nobody else', async (_, input, marks, words) => {
  const [arcade, key] = [await startArcade(), makeKey()];
  await play(arcade, key, old.command, input);
  expect(await play(arcade, key, old.command, old.atPar)).toContain(words);
  expect((await aids(arcade, key))[0]).toEqual(marks);
  expect(await play(arcade, makeKey(), old.command, old.atPar)).toContain('unaided');
});

test("a hint taken under a puzzle's code counts against its daily, on a screen too", async () => {
  const [arcade, key, other] = [await startArcade(), makeKey(), makeKey()];
  await play(arcade, other, old.command, old.atPar);
  const { setup } = await arcade.storage.replay((await scores(arcade, other)).recent[0].id);
  await play(arcade, key, `cats --plain --puzzle ${setup.deal}`, 'hint\n');
  const screen = await sit(arcade, { key, command: old.command.replace(' --plain', '') });
  await screen.sees('unranked');
});

test('a win over par ranks itself, and a win at par is told that it cannot be beaten', async () => {
  const [arcade, ada, bob] = [await startArcade(), makeKey(), makeKey()];
  await play(arcade, ada, old.command, old.overPar);
  expect(await aids(arcade, ada)).toEqual([[]]);
  const screen = await sit(arcade, { key: bob, command: old.command, cols: 200 });
  await screen.sees('Turn 1');
  screen.type(old.atPar.replaceAll('\n', '\r'));
  await screen.sees('Type next');
  screen.type('quit\r');
  await screen.sees('Nothing beats par.');
});

test("a Round's verdicts spare that game, and count against the next of its seed", async () => {
  const [arcade, key] = [await startArcade(), makeKey()];
  const round = (moves) => play(arcade, key, 'cats --plain --mode round --seed a', '5\n'.repeat(moves));
  await round(600);
  await round(600);
  expect(await aids(arcade, key)).toEqual([['retry'], []]);
});

test('the stats say why a win with help is not counted', async () => {
  const [arcade, key] = [await startArcade(), makeKey()];
  await play(arcade, key, old.command, `hint\n${old.atPar}`);
  expect(await play(arcade, key, 'scores')).toContain('1 win with help, not counted');
});

test.each(['cats --plain --mode puzzle', 'comets --mode arcade', 'bot cats/puzzle'])(
  "%s refuses tomorrow's seed",
  async (command) => {
    const ended = await remote(await startArcade(), `${command} --seed daily-${dayAt(Date.now() + 2 * DAY_MS)}`);
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining('is not out yet') });
  },
);

test("today's answer is only for those who have finished, and seeing an older one makes a retry", async () => {
  const [arcade, ada, bob] = [await startArcade(), makeKey(), makeKey()];
  const today = puzzleOf(dayAt(Date.now()));
  await play(arcade, ada, old.command, old.atPar);
  await play(arcade, ada, today.command, today.atPar);
  const [todays, older] = (await scores(arcade, ada)).recent.map(({ id }) => `scores --replay ${id}`);
  for (const key of [undefined, bob]) {
    const refused = { code: 1, stdout: '', stderr: expect.stringContaining("today's answer") };
    expect(await remote(arcade, todays, { key })).toMatchObject(refused);
  }
  await play(arcade, bob, today.command, today.atPar);
  for (const key of [ada, bob]) expect(await play(arcade, key, todays)).toContain('commands');

  expect(await play(arcade, bob, older)).toContain('commands');
  expect(await play(arcade, bob, old.command, old.atPar)).toContain('with a retry');

  const live = await sit(arcade, { key: makeKey(), username: 'cy', command: today.command });
  await live.sees('Turn 1');
  expect(arcade.presence('cy')).toMatchObject({ match: null });
});

test('watching moves of a puzzle makes a retry, over SSH or on a device, unless the game is your own', async () => {
  const [arcade, ada, bob, cy, di] = [await startArcade(), makeKey(), makeKey(), makeKey(), makeKey()];
  const solver = await sit(arcade, { key: ada, command: old.command });
  await solver.sees('Turn 1');
  await expect.poll(() => arcade.presence('ada')?.watchable).toBe(true);
  const command = `watch ${arcade.presence('ada').id}`;
  const early = await sit(arcade, { key: di, username: 'di', command });
  await early.sees('LIVE');
  early.type('\x03');
  await early.ended;
  const watchers = [
    await sit(arcade, { key: ada, command }),
    // Names need not be unique, so taking the solver's proves nothing.
    await sit(arcade, { key: bob, username: 'ada', command }),
    await playOn(arcade, command, { key: cy, username: 'cy' }),
  ];
  await Promise.all(watchers.map(({ sees }) => sees('LIVE')));
  solver.type(old.atPar.replaceAll('\n', '\r'));
  await solver.sees('Type next');
  for (const key of [bob, cy, di]) await play(arcade, key, old.command, old.atPar);
  expect(await Promise.all([ada, bob, cy, di].map((key) => aids(arcade, key)))).toEqual([
    [[]],
    [['retry']],
    [['retry']],
    [[]],
  ]);
});

test('the replays of a player who is not to be watched, or is banned, are theirs alone', async () => {
  const [arcade, key] = [await startArcade(), makeKey()];
  await play(arcade, key, QUICK_WIN.command, QUICK_WIN.input);
  const [{ id, player }] = await arcade.storage.highlights(1);
  const fetch = (viewer) => remote(arcade, `scores --replay ${id}`, { key: viewer });
  expect((await fetch()).code).toBe(0);
  await arcade.storage.changeSettings(player, { watchable: false });
  expect([(await fetch()).stderr, (await fetch(key)).code]).toEqual([expect.stringContaining('is private'), 0]);
  await arcade.storage.changeSettings(player, { watchable: true });
  await arcade.storage.setBanStatus(player, 'banned');
  expect((await fetch()).stderr).toContain('is private');
});

test('a bot cannot take a removed name', async () => {
  const arcade = await startArcade();
  await arcade.storage.removeName('Rude');
  const ended = await remote(arcade, 'bot cats/duel --name rude', { key: makeKey() });
  expect(ended).toMatchObject({ code: 1, stderr: expect.stringContaining('cannot be used') });
});

test('a key lists its pairings, and ends one or all', async () => {
  const [arcade, key] = [await startArcade({ web: {} }), makeKey()];
  const pair = (flags) => play(arcade, key, `pair ${flags}`);
  for (const token of ['home', 'borrowed']) await arcade.storage.join(token, await pair(''));
  const [latest, earlier] = (await pair('--list')).match(/^\w{8}(?= {2}last seen .* UTC, paired )/gm);
  expect((await remote(arcade, `pair --end ${latest}`, { key: makeKey() })).stderr).toContain('no pairing');
  expect(await pair(`--end ${latest}`)).toBe('Ended 1 pairing.\n');
  expect(await pair('--list')).toMatch(new RegExp(`^${earlier} .*\n$`));
  const unspent = await pair('');
  await pair('--end all');
  expect([await pair('--list'), await arcade.storage.join('late', unspent)]).toEqual(['', 'refused']);
});
