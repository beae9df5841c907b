import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { game, over, resume } from '../../../../source/arcade/cli/screens.js';
import { CATALOGUE } from '../../../../source/games/catalogue.js';
import { firstVoyage, voyage } from '../../../../source/games/comets/engine/voyage/voyage.js';
import { voyageEntry } from '../../../../source/games/comets/views/voyage/hangar.js';
import { allRules } from '../../../../source/kit/game/catalogue.js';
import { inProcessStorage } from '../../../support/in-process-storage.js';
import { goldenOf } from '../../../support/played.js';
import { run, scratchFolder } from '../../../support/program.js';
import { renderScreen, testVenue } from '../../../support/render-screen.js';
import { TestClock } from '../../../support/test-clock.js';

const WIN = goldenOf(voyage);

async function open(screens, { size, ...changes } = {}) {
  const matches = [];
  const venue = testVenue({ onMatch: (match) => void matches.push(match), ...changes });
  return { ...(await renderScreen(screens, { size, venue })), match: () => matches.at(-1) };
}

const hangar = () => over(voyageEntry.choose());

test.each(['80x24', '40x12'])(
  'at %s the hangar says what a locked ship takes, and does not launch it',
  async (size) => {
    const screen = await open(hangar(), { size });
    screen.press('right', 'enter');
    screen.wait(4000);
    expect(screen.picture()).toMatchSnapshot();
    screen.press('left', 'enter');
    await expect.poll(screen.picture).toContain('Ready?');
  },
);

test('a win says what it has earned, and Enter starts the next tier', async () => {
  const screen = await open(game({ game: voyage, setup: {}, seed: WIN.seed }));
  await screen.venue.storage.bests('local', voyage.id);
  screen.match().playAll(WIN.log);
  await expect.poll(screen.picture, { timeout: 20_000 }).toContain('New best');
  screen.wait(3000);
  expect(screen.picture()).toContain('You have earned tier 2, the Moth and the Skate.');
  expect(screen.picture()).toMatchSnapshot();
  screen.press('enter');
  await expect.poll(() => screen.match().setup).toEqual({ tier: 2 });
});

test("a win's box leaves its banner whole, where a line for each pair would cover it", async () => {
  const screen = await open(game({ game: voyage, setup: {}, seed: WIN.seed }));
  await screen.venue.storage.bests('local', voyage.id);
  screen.match().playAll(WIN.log);
  await expect.poll(screen.picture, { timeout: 20_000 }).toContain('You have earned');
  const { store } = screen.match();
  const { snapshot } = store.getState();
  const upgrades = [
    'shockwave',
    'shockwave',
    'blink',
    'graze',
    'mines',
    'moon',
    'lance',
    'cannon',
    'flak',
    'fan',
    'seekers',
  ];
  store.setState({ snapshot: { ...snapshot, voyage: { ...snapshot.voyage, upgrades } } });
  screen.resize('81x24');
  screen.wait(3000);
  expect(screen.picture()).toMatch(/Shockwave II[\s\S]*Fan ?\+ ?Cannon/);
  const rows = screen.picture().split('\n');
  expect(rows.findIndex((row) => row.includes('You win!'))).toBeGreaterThanOrEqual(8);
});

test('a small result has the build in a line, and still its keys', async () => {
  const screen = await open(game({ game: voyage, setup: {}, seed: WIN.seed }), { size: '40x14' });
  await screen.venue.storage.bests('local', voyage.id);
  screen.match().playAll(WIN.log);
  await expect.poll(screen.picture, { timeout: 20_000 }).toContain('New best');
  screen.wait(3000);
  expect(screen.picture()).toMatch(/│ Ram II, Flak, .*… │[\s\S]*N name/);
});

test.each([
  [[], false],
  [['autopilot'], true],
])('after a win with the aids %j, the Skate and tier 2 are locked: %s', async (aids, locked) => {
  const venue = testVenue();
  await venue.storage.record('local', 'a', { ...WIN, aids });
  const screen = await open(hangar(), { storage: venue.storage });
  screen.press('left');
  await venue.storage.bests('local', voyage.id);
  await expect.poll(screen.picture).toMatch(locked ? /Skate, locked[\s\S]*1 of 5/ : /Skate ›[\s\S]*2 of 5/);
});

test('the command refuses a tier that is not earned, but not to the autopilot or a script', () => {
  const flags = ['comets', '--mode', 'voyage', '--ship', 'skate', '--tier', '3'];
  expect(run(['snapshot', '--', ...flags])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('tier 3 is locked: win on tier 2'),
  });
  expect(run(['snapshot', '--', ...flags, '--autopilot']).stdout).toContain('Skate · tier 3');
  expect(JSON.parse(run([...flags, '--script', 'U']).stdout).upgrades).toEqual(['ram']);
});

test.each(['80x24', '40x12'])('at %s the build is shown before the start and in a pause', async (size) => {
  const screen = await open(game({ game: voyage, setup: { twist: 'glass' }, seed: 'a' }), { size });
  expect(screen.picture()).toMatchSnapshot();
  const late = await open(game({ game: voyage, setup: {}, seed: WIN.seed }), { size });
  late.press('enter');
  late.match().playAll(WIN.log.subarray(0, WIN.steps - 600));
  late.press('p');
  expect(late.picture()).toMatchSnapshot();
});

test("a release's database keeps its Voyage tables, and its saved run goes on under the first rules", async () => {
  const folder = scratchFolder();
  copyFileSync(new URL('../engine/voyage/released/arcade.db', import.meta.url), join(folder, 'arcade.db'));
  const clock = new TestClock();
  const storage = inProcessStorage(allRules(CATALOGUE), clock, folder);
  const [save] = await storage.saves('local');
  const screen = await open(resume(save), { storage, clock });
  const later = () => {
    screen.wait(50);
    return screen.picture();
  };
  await expect.poll(later).toContain('Paused');
  expect(screen.match().game).toBe(firstVoyage);

  screen.match().playAll(new Uint8Array(100_000).fill(68));
  await expect.poll(() => storage.saves('local')).toEqual([]);
  const bests = await storage.bests('local', voyage.id);
  expect(Object.fromEntries(bests.map(({ table, score }) => [table, score.value]))).toEqual({
    Voyage: 1_458_730,
    'Voyage, Undertow': 173_820,
  });
  screen.press('enter');
  await expect.poll(() => screen.match().game).toBe(voyage);
  await screen.close();
  await storage.close();
});
