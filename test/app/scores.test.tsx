import { expect, test } from 'vitest';
import { standingInWords } from '../../source/arcade/app/play/standing.js';
import { gatherReport } from '../../source/arcade/app/scores/report.js';
import { reportAsJson } from '../../source/arcade/app/scores/report-json.js';
import { reportAsText } from '../../source/arcade/app/scores/report-text.js';
import { Scores } from '../../source/arcade/app/scores/scores.js';
import { herded } from '../support/played.js';
import { renderScreen, testVenue } from '../support/render-screen.js';

const DAY = 24 * 60 * 60 * 1000;

/** A player with six games, one more with the coach, and the challenges of two days. */
async function veteran(player = 'local') {
  const venue = testVenue({ player });
  const { storage, clock } = venue;
  await storage.record(player, 'yesterday', await herded('puzzle', 'daily-2026-03-14'));
  clock.advance(DAY);
  await storage.record(player, 'today', await herded('puzzle', 'daily-2026-03-15'));
  for (const seed of 'abcdef') await storage.record(player, seed, await herded('clowder', seed));
  await storage.record(player, 'coached', { ...(await herded('clowder', 'g')), aids: ['coach'] });
  return venue;
}

async function open(venue, text, size = '80x24') {
  const screen = await renderScreen([<Scores key="scores" />], { venue, size });
  const sees = (wanted) => expect.poll(screen.picture).toMatch(wanted);
  await sees(text);
  return { ...screen, sees };
}

test('each page says what would fill it', async () => {
  const screen = await open(testVenue(), 'No scores yet');
  expect(screen.picture()).toMatchSnapshot();
  for (const text of ['No daily challenges yet', 'Every game that you finish', 'Finish a few']) {
    screen.press('right');
    await screen.sees(text);
  }
});

test('the pages show tables, past challenges, aided games and progress', async () => {
  const screen = await open(await veteran(), '6 games');
  expect(screen.picture()).toMatchSnapshot('best');
  screen.press('right');
  await screen.sees('Challenge of 2026-03-15');
  screen.press('down');
  await screen.sees('Challenge of 2026-03-14');
  screen.press('right');
  await screen.sees('unranked: coach');
  expect(screen.picture()).toMatchSnapshot('recent');
  screen.press('right');
  await screen.sees('Last 6 games');
  expect(screen.picture()).toMatchSnapshot('stats');
});

test('a digit plays that entry once, and Esc comes back to the table', async () => {
  const screen = await open(await veteran(), '6 games');
  const [, turns] = / 6 +(\d+) turns/.exec(screen.picture());
  screen.press('6', '6');
  await screen.sees(new RegExp(`move +0 of ${turns} `));
  screen.press('escape');
  await screen.sees('6 games');
});

test('dozens of tables scroll, on the smallest screen too', async () => {
  const venue = testVenue();
  for (let level = 1; level <= 24; level++) {
    await venue.storage.record('local', `${level}`, await herded('puzzle', 'any', { level }));
  }
  const screen = await open(venue, '1 of 24', '50x16');
  screen.press('up');
  await screen.sees(/──\n Level 24/);
  expect(screen.picture()).toMatch(/❯ Level 24.*\n.*24 of 24/);
});

test("a server shows everyone's best, and the player's own row however far down", async () => {
  const venue = testVenue({ player: 'SHA256:me' });
  const game = await herded('clowder', 'a');
  for (let rival = 1; rival <= 11; rival++) {
    await venue.storage.rename(`SHA256:${rival}`, rival === 1 ? '\x1b[2J"猫猫猫"' : `Rival ${rival}`);
    await venue.storage.record(`SHA256:${rival}`, 'game', game);
    venue.clock.advance(1);
  }
  const recorded = await venue.storage.record(venue.player, 'game', game);
  expect(standingInWords(recorded)).toMatch(/^New best! No. 12 of 12 here. To pass Rival 11, beat \d+ turns.$/);
  const screen = await open(venue, /12 .*Anonymous.*← you/);
  expect(screen.picture()).toMatchSnapshot();

  const report = await gatherReport(venue);
  expect(reportAsText(report, 'braille')).toMatch(/12\..*← you/);
  expect(reportAsJson(report).leaderboards[0].entries.at(-1)).toMatchObject({ place: 12, you: true });
  expect(JSON.stringify(reportAsJson(report))).not.toContain('SHA256');
});

test('the printed report has the same, in ASCII if asked', async () => {
  const report = await gatherReport(await veteran());
  expect(reportAsText(report, 'braille')).toMatchSnapshot();
  expect(reportAsText(report, 'ascii')).toMatch(/^[\n -~]*$/);
});
