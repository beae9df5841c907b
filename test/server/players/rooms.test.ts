import { expect, test, vi } from 'vitest';
import { KEYS, remote, sit, startArcade } from '../test-arcade.js';
import { connect, makeKey } from '../test-client.js';

const FEW_FRAMES = { budget: { gap: 100 } };
const codeOn = (text) => /join (\w{6})/.exec(text)?.[1];

/** A bot at the far end of a connection. `answer` may be late. */
async function visitingBot(arcade, command, answer, login) {
  const session = await (await connect(arcade, login)).run(command);
  const heard = [];
  async function hear(line) {
    const message = heard[heard.push(JSON.parse(line)) - 1];
    if (message.type === 'state') session.type(`${JSON.stringify(await answer(message))}\n`);
  }
  const read = () => session.stdout.split('\n').slice(heard.length, -1).forEach(hear);
  session.channel.on('data', read);
  queueMicrotask(read);
  return { heard, session, ended: session.ended };
}
const firstLegal = ({ state }) => ({ square: state.legal[0] });

test('friends meet by a code that the log never sees, with a bell, a phrase and a result stored once', async () => {
  const arcade = await startArcade(FEW_FRAMES);
  const key = makeKey();
  await arcade.storage.changeSettings(key.fingerprint, { bell: true });
  const ada = await sit(arcade, { key });
  await ada.sees('4 Together');
  ada.type('4');
  await ada.sees('T private');
  ada.type('t');
  await ada.sees(/invite ssh -t arcade.example join \w{6} .*ms/);
  const code = codeOn(ada.picture());
  const rung = new Promise((resolve) => ada.terminal.onBell(resolve));
  const bob = await sit(arcade, { key: makeKey(), username: 'bob', command: `join ${code}` });
  await rung;
  await bob.sees('YOU');
  bob.type('c');
  await bob.sees('5 Good game!');
  bob.type('5');
  await ada.sees('bob: Good game!');
  expect(JSON.stringify(arcade.events)).not.toContain(code);

  arcade.lobby.close();
  await bob.sees('The server has stopped');
  expect(JSON.parse((await remote(arcade, 'scores --json', { key })).stdout).recent).toHaveLength(1);
});

test("an invitation that is pasted into the lobby's prompt leads to its room, and a paste elsewhere does nothing", async () => {
  const arcade = await startArcade(FEW_FRAMES);
  const paste = (text) => `\x1b[200~${text}\x1b[201~`;
  const ada = await sit(arcade, { key: makeKey(), command: 'cats --mode duel --private' });
  await ada.sees(/join \w{6}/);
  const bob = await sit(arcade);
  await bob.sees('Together');
  bob.type(paste('q\r'));
  await bob.choose('Together');
  await bob.sees('T private');
  bob.type(':');
  await bob.sees("The room's code");
  bob.type(paste(`https://arcade.example/#join/${codeOn(ada.picture())}\r`));
  await bob.sees(codeOn(ada.picture()));
  bob.type(KEYS.enter);
  await bob.sees('turn 1 of 40');
});

test('a wrong code, and a room that needs a terminal, are refused in a line', async () => {
  const arcade = await startArcade(FEW_FRAMES);
  const lost = await sit(arcade, { command: 'join nope' });
  expect(await lost.ended).toBe(1);
  expect(lost.picture()).toContain('No room has the code "nope".');
  const ada = await sit(arcade, { command: 'comets --mode coop --private' });
  await ada.sees('invite');
  const answer = await remote(arcade, `join ${codeOn(ada.picture())} --plain`);
  expect([answer.code, answer.stderr]).toEqual([2, expect.stringContaining('needs a terminal')]);
});

test('a seed, chosen bots, a script or the autopilot make a game of its own, in no room', async () => {
  const arcade = await startArcade(FEW_FRAMES);
  for (const flag of ['--seed a', '--bots easy', '--players 2', '--autopilot']) {
    await (await sit(arcade, { command: `comets --mode melee ${flag}` })).sees(/autopilot|Ready/);
  }
  expect((await remote(arcade, 'comets --mode melee --script F')).code).toBe(0);
  expect(arcade.lobby.roomsHere).toBe(0);
});

test('two play a public duel by lines, and both are rated when one resigns after a move each', async () => {
  const arcade = await startArcade(FEW_FRAMES);
  const start = async (username) =>
    (await connect(arcade, { key: makeKey(), username })).run('cats --mode duel --plain');
  const ada = await start('ada');
  await expect.poll(() => ada.stderr).toContain('Waiting for an opponent.');
  const bob = await (await connect(arcade, { key: makeKey(), username: 'bob' })).run(
    `join ${codeOn(ada.stderr)} --plain`,
  );
  await expect.poll(() => ada.stdout).toContain('played by bob');
  for (const turn of [1, 2]) {
    const prompt = new RegExp(`Turn ${turn} of .* to which square, (\\d+)`);
    const mover = await vi.waitUntil(() => [ada, bob].find(({ stdout }) => prompt.test(stdout)), 10_000);
    mover.type(`${prompt.exec(mover.stdout)[1]}\n`);
  }
  await expect.poll(() => ada.stdout + bob.stdout).toContain('Turn 3 of');
  bob.type('resign\n');
  expect((await ada.ended).stderr).toMatch(/Your rating: 1,\d{3} \(\+\d+\)/);
  expect((await bob.ended).stderr).toMatch(/Your rating: \d{3} \(-\d+\)/);

  const cy = await sit(arcade);
  await cy.choose('Scores');
  await cy.sees('Ladders');
  cy.type(KEYS.right + KEYS.right);
  await cy.sees(/1 +1,\d{3} +ada +1 round[\s\S]*2 +\d{3} +bob/);
});

test('a duel that is resigned before any move wins nothing', async () => {
  const arcade = await startArcade(FEW_FRAMES);
  const keys = [makeKey(), makeKey()];
  const ada = await (await connect(arcade, { key: keys[0] })).run('cats --mode duel --plain');
  await expect.poll(() => ada.stderr).toContain('Waiting for an opponent.');
  const bob = await (await connect(arcade, { key: keys[1], username: 'bob' })).run('cats --mode duel --plain');
  await expect.poll(() => ada.stdout).toContain('played by bob');
  bob.type('resign\n');
  expect((await ada.ended).stderr).toContain('Not rated');
  const scores = JSON.parse((await remote(arcade, 'scores --json', { key: keys[0] })).stdout);
  expect(scores).toMatchObject({ stats: { games: 1, wins: 0 }, ladders: [] });
});

test("two keys' bots play duels by the protocol, and go on the ladder of programs", async () => {
  const arcade = await startArcade(FEW_FRAMES);
  const seat = (name) => visitingBot(arcade, `bot cats/duel --games 2 --name ${name}`, firstLegal, { key: makeKey() });
  const bots = await Promise.all([seat('first.py'), seat('second.py')]);
  expect(await Promise.all(bots.map(async ({ ended }) => (await ended).code))).toEqual([0, 0]);
  const starts = bots[0].heard.filter(({ type }) => type === 'start');
  expect(starts.map(({ seat }) => seat).sort()).toEqual([0, 1]);
  const rungs = await arcade.storage.ladder({ game: 'cats/duel', league: 'programs' }, 10);
  expect(rungs.map(({ program, rounds }) => `${program} ${rounds}`).sort()).toEqual(['first.py 2', 'second.py 2']);
});

test('a slow bot is never waited for: it gets the newest state, and is told how late it is', async () => {
  const arcade = await startArcade(FEW_FRAMES);
  const stepsNow = () => {
    let steps = 0;
    arcade.lobby.follow(arcade.lobby.directory.crowd.rooms[0].match, (match) => ({ steps } = match.store.getState()));
    return steps;
  };
  let answers = 0;
  async function slowly({ step }) {
    if (answers++ > 0) return { keys: 'nonsense' };
    await expect.poll(stepsNow).toBeGreaterThan(step + 20);
    return { keys: 'L' };
  }
  const bot = await visitingBot(arcade, 'bot comets/melee --name slow.js', slowly, { key: makeKey() });
  const { code, stderr } = await bot.ended;
  const [, first, second, ...more] = bot.heard;
  expect([first.late, more]).toEqual([0, []]);
  expect(second.late).toBeGreaterThan(20);
  expect(second.step).toBeGreaterThanOrEqual(first.step + second.late);
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/At step \d+, slow.js answered \{"keys":"nonsense"\}, but/),
  ]);
  expect(arcade.lobby.roomsHere).toBe(0);
});

test('a solo mode works for a visiting bot, and is not stored', async () => {
  const arcade = await startArcade(FEW_FRAMES);
  const key = makeKey();
  const bot = await visitingBot(arcade, 'bot cats/classic --cats 2 --seed a', () => ({ square: 5 }), { key });
  expect((await bot.ended).code).toBe(0);
  expect(bot.heard.at(-1)).toMatchObject({ type: 'end', outcome: { won: true, score: 12 }, seed: 'a' });
  expect(JSON.parse((await remote(arcade, 'scores --json', { key })).stdout).recent).toEqual([]);
});

test('a full arcade lets a player back to their seat, past a connection that only seems alive, and nobody else', async () => {
  const arcade = await startArcade({ ...FEW_FRAMES, limits: { connections: 2 } });
  const run = async (login, command = 'cats --mode duel --plain') => (await connect(arcade, login)).run(command);
  const key = makeKey();
  const ada = await run({ key, username: 'ada' }, 'cats --mode duel --plain --private');
  await expect.poll(() => ada.stderr).toContain('Waiting for an opponent.');
  const guest = await run({}, `join ${codeOn(ada.stderr)} --plain`);
  await expect.poll(() => guest.stdout).toContain('You are dog O.');

  expect((await (await run({ key: makeKey() })).ended).stderr).toContain('The arcade is full.');
  const adaAgain = await run({ key }, `join ${codeOn(ada.stderr)} --plain`);
  const guestAgain = await run({}, `join ${/seat code is (\w+)/.exec(guest.stderr)[1]} --plain`);
  await expect.poll(() => adaAgain.stdout + guestAgain.stdout).toMatch(/You are dog X.*You are dog O/s);
  expect((await ada.ended).stderr).toContain('another window');

  // The end of input is one stray key, and "quit" is meant.
  adaAgain.channel.end();
  expect((await adaAgain.ended).stderr).toContain('Your seat is kept for 30 seconds: ssh -t arcade.example join');
  await expect.poll(() => guestAgain.stderr).toContain('ada has lost the connection.');
  guestAgain.type('quit\n');
  expect((await guestAgain.ended).stderr).not.toContain('Your seat is kept');
});
