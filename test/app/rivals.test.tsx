import { expect, test } from 'vitest';
import { Menu } from '../../source/arcade/app/menu/menu.js';
import { Play } from '../../source/arcade/app/play/play.js';
import { Resume } from '../../source/arcade/app/play/resume.js';
import { Scores } from '../../source/arcade/app/scores/scores.js';
import { GAMES } from '../../source/games/catalogue.js';
import { CATS_GAMES } from '../../source/games/cats/engine/modes.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { classic } from '../../source/games/comets/engine/classic.js';
import { BUILT_IN_PACK } from '../../source/games/comets/engine/levels/built-in/index.js';
import { setupFor } from '../../source/games/comets/engine/voyage/setup.js';
import { voyage } from '../../source/games/comets/engine/voyage/voyage.js';
import { Gap } from '../../source/games/comets/views/rivals/gap.js';
import { targetNote } from '../../source/games/comets/views/rivals/notes.js';
import { Match } from '../../source/kit/rules/match.js';
import { Refusal } from '../../source/kit/rules/refusal.js';
import { replayOf, verifyReplay } from '../../source/kit/rules/replay/replay.js';
import { parseReplay } from '../../source/kit/rules/replay/replay-file.js';
import { dailySeed, dayAt } from '../../source/kit/rules/seed.js';
import { flown, herded } from '../support/played.js';
import { clickOn } from '../support/pointing.js';
import { renderScreen, testVenue } from '../support/render-screen.js';

const level = (number) => ({ game: classic, setup: BUILT_IN_PACK[number - 1].setup, seed: 'level' });
const cleared = (number) => flown('level', { ...level(number), carefulTicks: 1e5 });
const comet = (x, y, vy = 0) => ({ size: 'Small', x, y, vx: 0, vy });
/** One comet flies into the muzzle, so a shot wins and no shot loses. */
const DUEL = { game: classic, setup: { source: 'built-in layout', comets: [comet(250, 400, -2)] }, seed: 'a' };

function scripted({ game, setup, seed }, commandAt) {
  const match = new Match(game, seed, setup);
  for (let step = 0; !match.store.getState().outcome; step++) match.play(commandAt(step));
  return replayOf(match);
}
const FIRE = 8;
const firingAt = (frame) => scripted(DUEL, (step) => (step === frame ? FIRE : 0));

async function open(screen, options) {
  const opened = await renderScreen([<Menu key="menu" />, screen], options);
  return { ...opened, sees: (text) => expect.poll(opened.picture).toMatch(text) };
}
const playing = (start, options) => open(<Play start={start} />, options);

function homeWithFolder(write) {
  const written = new Map();
  const folder = { has: (name) => written.has(name), write: write ?? ((name, text) => written.set(name, text)) };
  const venue = testVenue();
  return { written, venue: { ...venue, files: { ...venue.files, folder } } };
}

async function server(rivals) {
  const venue = testVenue({ player: 'SHA256:me' });
  for (const [name, replay] of Object.entries(rivals)) {
    await venue.storage.rename(`SHA256:${name}`, name);
    await venue.storage.record(`SHA256:${name}`, 'game', replay);
    venue.clock.advance(1);
  }
  return venue;
}

test.each(['80x24', '40x16', '40x12', '100x12'])('a level is raced against your own best, at %s', async (size) => {
  const venue = testVenue();
  await venue.storage.record('local', 'best', cleared(3));
  const screen = await playing(level(3), { venue, size });
  await screen.sees('ghost: on');
  screen.press('enter');
  screen.wait(2000);
  expect(screen.picture()).toMatch(/behind\n.*your best|ghost -/);
  expect(screen.picture()).toMatchSnapshot();
});

test('G hides the ghost for good, and another level has none', async () => {
  const venue = testVenue();
  await venue.storage.record('local', 'best', cleared(1));
  const screen = await playing(level(1), { venue });
  await screen.sees('even with');
  screen.press('g');
  await screen.sees('ghost: off');
  expect(screen.picture()).not.toContain('even with');
  await expect.poll(async () => (await venue.storage.profile('local')).settings.ghost).toBe(false);

  const next = await playing({ ...level(2), ghost: { replay: cleared(1), name: 'Ada' } }, { venue });
  expect(next.picture()).not.toMatch(/Ada|ghost/);
});

test("a row's ghost pauses, restarts and continues with the game", async () => {
  const venue = await server({ Ada: flown('raced', { carefulTicks: 900 }) });
  const screen = await open(<Scores />, { venue });
  await screen.sees(/points +wave \d+ +Ada/);
  expect(screen.picture()).toMatchSnapshot();
  screen.press('g');
  await screen.sees(/even with Ada.*TO BEAT [\d,]+ Ada/);
  const gapOf = (shown) => /[\d,]+ behind Ada/.exec(shown.picture())?.[0];
  const fly = () => {
    screen.press('enter');
    screen.wait(3000);
    return gapOf(screen);
  };
  const gap = fly();
  expect(gap).toBeDefined();
  expect(screen.picture()).toMatchSnapshot();
  screen.press('p');
  screen.wait(3000);
  expect(gapOf(screen)).toBe(gap);
  screen.press('r', 'enter');
  await screen.sees('even with Ada');
  expect(fly()).toBe(gap);

  await screen.close();
  const [save] = await venue.storage.saves(venue.player);
  const later = await open(<Resume save={save} />, { venue });
  await expect.poll(() => gapOf(later)).toBe(gap);
  later.press('r', 'enter');
  await later.sees('even with Ada');
});

test.each(['80x24', '40x16', '40x12'])('a raced game ranks, and its end fits %s', async (size) => {
  const venue = await server({ Ada: firingAt(0), 'Grace Hopper III': firingAt(5), Edsger: firingAt(50) });
  const screen = await playing({ ...DUEL, ghost: { replay: firingAt(0), name: 'Ada' } }, { venue, size });
  screen.press('enter');
  screen.wait(600);
  screen.key('space', 'press');
  screen.wait(3000);
  await screen.sees(/No\. 3 of 4 here[\s\S]*To pass Grace Hopper III[\s\S]*name/);
  expect(screen.picture()).toMatch(/copy[\s\S]*╯/);
  expect(screen.picture()).toMatchSnapshot();
});

test('a medal, a placing and every offer fit the least terminal', async () => {
  const { venue } = homeWithFolder();
  const start = { ...DUEL, setup: { ...DUEL.setup, level: { number: 1, name: 'One', gold: 0.5 } }, seed: 'level' };
  await venue.storage.record(
    'SHA256:Ada',
    'game',
    scripted(start, () => FIRE),
  );
  const screen = await playing(start, { venue, size: '40x12' });
  screen.press('enter');
  screen.wait(600);
  screen.key('space', 'press');
  screen.wait(3000);
  await screen.sees(/name[\s\S]*save[\s\S]*╯/);
  expect(screen.picture()).toMatchSnapshot();
});

test('a won game of cats offers its replay, a name, its result and a file', async () => {
  const { venue, written } = homeWithFolder();
  const { log, setup } = await herded('clowder', 'a b', { cats: 3 });
  const screen = await playing({ game: CATS_GAMES.clowder, setup, seed: 'a b' }, { venue });
  screen.press(...Array.from(log, String));
  await screen.sees('C copy  V replay  N name  O save');

  screen.press('n', ...'Bob', 'enter');
  await screen.sees('C copy  V replay  O save');
  expect((await venue.storage.profile('local')).name).toBe('Bob');

  screen.press('c');
  await screen.sees("npx arcade-tui cats --mode clowder --cats 3 --seed 'a b'");
  screen.press('escape');
  clickOn(screen, 'replay');
  await screen.sees('Your game');
  screen.press('escape', 'o', 'o');
  const stem = `cats-clowder-a-b-${log.length}`;
  expect([...written.keys()]).toEqual([`${stem}.replay`, `${stem}-2.replay`]);
  expect(verifyReplay(parseReplay(written.get(`${stem}.replay`)), GAMES).log).toEqual(log);
});

test('Scores saves a game, or says why not', async () => {
  const { venue } = homeWithFolder((name) => {
    throw new Refusal(`${name}: the disk is full`);
  });
  await venue.storage.record('local', 'game', await herded('clowder', 'a'));
  const screen = await open(<Scores />, { venue });
  await screen.sees('O save');
  expect(screen.picture()).not.toContain('race');
  screen.press('o');
  await screen.sees(/Not saved.*the disk is full/);
});

test('a visitor is told once who has passed them', async () => {
  const venue = await server({ me: firingAt(20), Ada: firingAt(0), Edsger: firingAt(50) });
  const first = await renderScreen([<Menu key="menu" />], { venue, size: '40x12' });
  await expect.poll(first.picture).toContain('Ada passed you');
  expect(first.picture()).not.toContain('Edsger');
  expect(first.picture()).toMatchSnapshot();
  expect(await venue.storage.passedBy(venue.player)).toEqual([]);
});

test("a lost daily of Arcade and of Voyage is done, and is the next try's ghost", async () => {
  const venue = testVenue();
  const seed = dailySeed(dayAt(venue.clock.date()));
  const trip = { game: voyage, setup: setupFor(seed), seed };
  await venue.storage.record('local', 'watched', { ...flown(seed), aids: ['autopilot'] });
  expect(await venue.storage.dailies('local')).toEqual([]);
  await venue.storage.record('local', 'arcade', flown(seed));
  await venue.storage.record(
    'local',
    'voyage',
    scripted(trip, () => 4),
  );
  const screen = await playing(trip, { venue });
  await screen.sees('even with your best');
  screen.press('escape');
  await screen.sees(/Today +✓ 1\/4 +1-day streak/);
});

test('the gap in Classic counts fragments yet to come, and takes splits', () => {
  const setup = { source: 'x', comets: [{ ...comet(250, 400), size: 'Large' }] };
  const [own, ghost] = [0, 1].map(() => new Match(classic, 'a', setup));
  const gap = new Gap(own, ghost);
  gap.follow();
  const leads = new Set();
  for (let step = 0; step < 60; step++) {
    own.play(step === 0 ? FIRE : 0);
    ghost.play(step === 10 ? FIRE : 0);
    leads.add(`${Math.sign(gap.lead.sign)} ${gap.lead.amount}`);
  }
  expect([...leads]).toEqual(['0 ', '1 1 comet', ...[0, 1, 2, 3].map((n) => `1 1 comet, 0.${n} s`), '1 0.3 s']);
});

test('the score to beat is the next one up, or the best time still open', () => {
  const targets = (...scores) => scores.map((score) => ({ score, name: 'Ada' }));
  const said = (...given) => targetNote(...given)?.wordings[0];
  expect([0, 100, 101, 2001].map((now) => said(targets(2000, 100), arcade.ranking, now))).toEqual([
    'TO BEAT 100 Ada',
    'TO BEAT 100 Ada',
    'TO BEAT 2,000 Ada',
    'TOP SCORE',
  ]);
  expect([0, 1500, 2500].map((now) => said(targets(1000, 2000), classic.ranking, now))).toEqual([
    'TO BEAT 1.00 s Ada',
    'TO BEAT 2.00 s Ada',
    undefined,
  ]);
});
