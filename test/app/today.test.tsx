import { expect, test } from 'vitest';
import { placeInWords } from '../../source/arcade/app/today/results.js';
import { game, menu } from '../../source/arcade/cli/screens.js';
import { CALLS } from '../../source/arcade/storage/calls.js';
import { dailyStart } from '../../source/games/cats/starts.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { DAY_MS, dailySeed, dayAt } from '../../source/kit/rules/seed.js';
import { spreadOf } from '../../source/kit/rules/spread.js';
import { flown, herded } from '../support/played.js';
import { clickOn } from '../support/pointing.js';
import { renderScreen, testVenue } from '../support/render-screen.js';

const TODAY = '2026-03-14';
const RUN = { game: arcade, setup: {}, seed: dailySeed(TODAY) };

function solution(day) {
  const { seed, setup } = dailyStart(day, 'easy');
  return herded('puzzle', seed, setup);
}

async function open(screens, options) {
  const screen = await renderScreen(screens, options);
  return { ...screen, sees: (wanted) => expect.poll(screen.picture).toMatch(wanted) };
}

async function card(options) {
  const screen = await open(menu(), options);
  screen.press('3', 'down');
  await screen.sees(/Streak|out of reach/);
  return screen;
}

/** Thrusts blindly until the last ship is lost. */
function crash(screen) {
  screen.key('up', 'press');
  for (let waits = 0; waits < 30 && !screen.picture().includes('C copy'); waits++) screen.wait(10_000);
  screen.key('up', 'release');
}

test.each(['80x24', '40x16', '40x12'])(
  "on a server at %s, the card has the streak, the days and everyone's results",
  async (size) => {
    const venue = testVenue({ player: 'SHA256:me' });
    const { storage, clock, player } = venue;
    await storage.record(player, 'late', await solution('2026-03-10'));
    await storage.record(player, 'yesterday', await solution(TODAY));
    clock.stall(DAY_MS);
    const day = dayAt(clock.date());
    await storage.rename('SHA256:ada', 'Ada');
    await storage.record('SHA256:ada', 'hers', await solution(day));
    clock.stall(1000);
    await storage.record(player, 'puzzle', await solution(day));
    await storage.record(player, 'run', flown(dailySeed(day)));
    const screen = await card({ venue, size });
    await screen.sees('No. 2 of 2, level with Ada.');
    expect(screen.picture()).toMatchSnapshot();
    screen.press('c');
    expect(screen.seen.copied[0]).toMatch(
      /Daily Arcade: [\d,]+ points\n.*Easy daily: ★★★\nStreak: 2 days.\nnpx arcade-tui$/,
    );
  },
);

test('a past day is played from the calendar, by keys or clicks, and no future day can be reached', async () => {
  const screen = await card();
  screen.press('right', 'pagedown');
  clickOn(screen, ' 21');
  expect(screen.picture()).toMatch(/^ Today/);
  screen.press('pageup', 'left');
  expect(screen.picture()).toMatch(/2026-02-13[\s\S]*February 2026/);
  clickOn(screen, ' 25');
  screen.press('enter');
  await screen.sees('Turn 1');
  screen.press(...Array.from((await solution('2026-02-25')).log, String), 'escape');
  await screen.sees(/Streak: 0 days[\s\S]*Easy daily +★★★[\s\S]*25·/);
});

test('the card and its row in the menu turn over at midnight', async () => {
  const venue = testVenue();
  await venue.storage.record('local', 'puzzle', await solution(TODAY));
  venue.clock.stall(DAY_MS / 2 - 90_000);
  const [screen, front] = [await card({ venue }), await open(menu(), { venue })];
  await screen.sees(/Next in 2 min[\s\S]*Easy daily +★★★/);
  await front.sees('✓ 1/4');
  screen.wait(90_000);
  expect(screen.picture()).toMatch(/Streak: 1 day. Next in 24 h 0 min[\s\S]*Enter play/);
  expect(front.picture()).toMatch(/Today +1-day streak/);
  screen.press('enter');
  await screen.sees('Turn 1');
  screen.press(...Array.from((await solution('2026-03-15')).log, String));
  await screen.sees('Streak: 2 days.');
});

test('a run that is restarted is given up, and the next is practice', async () => {
  const screen = await open(game(RUN));
  await screen.sees('Only this attempt counts.');
  screen.press('enter');
  screen.wait(500);
  screen.press('r');
  await screen.sees('the next is practice');
  screen.press('enter');
  await screen.sees(/Practice run/);
  screen.press('escape', '3');
  await screen.sees(/Daily Arcade +given up/);
  screen.press('enter', 'enter');
  crash(screen);
  await screen.sees('Practice: only the first attempt counts.');
  expect(await screen.venue.storage.tables({ day: TODAY })).toEqual([]);
});

test('a run that is left is taken up by the same command, and is still the result', async () => {
  const venue = testVenue();
  const first = await open(game(RUN), { venue });
  first.press('enter');
  first.wait(500);
  await first.close();
  const screen = await open(game(RUN), { venue });
  await expect.poll(() => screen.wait(10) ?? screen.picture()).toContain('Paused');
  crash(screen);
  await screen.sees('New best!');
  expect(await venue.storage.tables({ day: TODAY })).toMatchObject([{ games: 1 }]);
});

test('looking at a puzzle is no attempt, and a second solution is practice', async () => {
  const screen = await card();
  const moves = Array.from((await solution(TODAY)).log, String);
  screen.press('enter', 'escape', 'enter', ...moves);
  await screen.sees(/New best![\s\S]*R practice/);
  screen.press('r');
  await screen.sees(/Turn 1 +par 2[\s\S]*practice/);
  screen.press(...moves, 'c');
  expect(screen.seen.copied[0]).toContain('par 2, as practice');
});

test('with the database away, the card says so in place of an empty record, and still plays', async () => {
  const venue = testVenue();
  const reads = ['dailies', 'saves', 'aidsOf'].map((call) => [call, async () => CALLS[call].meanwhile]);
  const storage = { ...venue.storage, ...Object.fromEntries(reads), health: async () => ({ trouble: 'away' }) };
  const screen = await card({ venue: { ...venue, storage } });
  expect(screen.picture()).toContain('out of reach');
  expect(screen.picture()).not.toContain('Streak');
  screen.press('enter');
  await screen.sees('Turn 1');
});

test.each([
  [[0, 0], { best: 'lowest', perfect: 0 }, ['0-0: 2', '1-1: 0', '2-2: 0']],
  [[0, 1, 4], { best: 'lowest', perfect: 0 }, ['0-1: 2', '2-3: 0', '4-5: 1']],
  [[900, 5000, 12_340], { best: 'highest' }, ['10000-14999: 1', '5000-9999: 1', '0-4999: 1']],
  [[], { best: 'highest' }, []],
])('the spread of %j has round bands, the best first', (scores, ranking, bands) => {
  expect(spreadOf(scores, ranking).map(({ from, to, count }) => `${from}-${to}: ${count}`)).toEqual(bands);
});

test.each([
  [1, 'You are no. 1 of 3.'],
  [2, 'No. 2 of 3, level with Ada.'],
  [3, 'You are no. 3 of 3. Ada leads.'],
  [null, 'Ada leads.'],
])('where two of three have the best score, place %s is told "%s"', (place, words) => {
  const spread = [
    { from: 0, to: 0, count: 2 },
    { from: 1, to: 1, count: 1 },
  ];
  expect(placeInWords({ spread, place, leader: { name: 'Ada', score: { value: 0 } } })).toBe(words);
});
