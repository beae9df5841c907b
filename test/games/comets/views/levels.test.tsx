import { expect, test } from 'vitest';
import { Play } from '../../../../source/arcade/app/play/play.js';
import { BUILT_IN_PACK } from '../../../../source/games/comets/engine/levels/built-in/index.js';
import { startOf } from '../../../../source/games/comets/views/levels/level-view.js';
import { LevelsScreen } from '../../../../source/games/comets/views/levels/levels-screen.js';
import { autopilotOf } from '../../../support/played.js';
import { renderScreen, testVenue } from '../../../support/render-screen.js';

const levels = <LevelsScreen key="levels" />;
const ahead = (number, y) => ({
  about: 'Fire.',
  setup: {
    source: 'a.txt',
    comets: [{ size: 'Small', x: 250, y, vx: 0, vy: 0 }],
    level: { pack: 'class', number, name: `Shot ${y}`, gold: 1 },
  },
});

test.each(['80x24', '40x16', '100x12'])('the levels at %s', async (size) => {
  const screen = await renderScreen([levels], { size });
  screen.press('down', 'down');
  expect(screen.picture()).toMatchSnapshot();
});

test("a win earns a medal, leads on to the folder's next level, and shows in the list and the tables", async () => {
  const venue = testVenue();
  venue.files = { ...venue.files, pack: [ahead(1, 400), ahead(2, 300)] };
  const screen = await renderScreen([levels], { venue });
  screen.press('enter', 'space');
  screen.wait(2000);
  expect(screen.picture()).toMatch(/You win silver!.*For gold.*next level/s);
  screen.press('enter');
  expect(screen.picture()).toMatch(/Shot 300.*Fire\..*class 2: Shot 300/s);
  screen.press('space');
  screen.wait(2000);
  expect(screen.picture()).toMatch(/You win gold!.*play again/s);
  screen.press('escape');
  await expect.poll(screen.picture).toMatch(/1 Shot 400 +★★ +1\.\d\d s.*2 Shot 300 +★★★.*Gunnery/s);
  expect((await venue.storage.tables()).map(({ tableName }) => tableName)).toEqual([
    expect.stringMatching(/^class 1: Shot 400/),
    expect.stringMatching(/^class 2: Shot 300/),
  ]);
});

test('the autopilot earns no medal', async () => {
  const start = { ...startOf(BUILT_IN_PACK[0].setup), autopilot: autopilotOf };
  const screen = await renderScreen([levels, <Play key="play" start={start} />]);
  screen.wait(10_000);
  await expect.poll(screen.picture).toMatch(/You win! Every comet.*unranked/s);
  expect(await screen.venue.storage.bests('local', 'comets/classic')).toMatchObject([{ unaided: null }]);
  screen.press('escape');
  await screen.venue.storage.stats('local');
  expect(screen.picture()).toContain('0 of 28 cleared');
});
