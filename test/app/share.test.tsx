import { expect, test } from 'vitest';
import { Play } from '../../source/arcade/app/play/play.js';
import { continuedLines, ShareScreen } from '../../source/arcade/app/share/share-screen.js';
import { waysToPlay } from '../../source/arcade/app/share/ways-to-play.js';
import { extendInvitation } from '../../source/arcade/lobby/invitation.js';
import { duel } from '../../source/games/cats/engine/duel/duel.js';
import { dailyStart } from '../../source/games/cats/starts.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { voyage } from '../../source/games/comets/engine/voyage/voyage.js';
import { herded } from '../support/played.js';
import { renderScreen, testVenue } from '../support/render-screen.js';

const SERVER = {
  invitationTo: (words) => extendInvitation({ line: 'ssh -t example.org', link: 'https://example.org/' }, words),
};
const play = (start, options) => renderScreen([<Play key="play" start={start} />], options);

async function solved(options) {
  const start = dailyStart('2026-03-14', 'easy');
  const screen = await play(start, options);
  await expect.poll(screen.picture).toContain('Easy daily');
  screen.press('c', ...Array.from((await herded('puzzle', start.seed, start.setup)).log, String), 'c');
  return screen;
}

test('C copies a solved puzzle, shows the same lines, and frees the mouse until they are closed', async () => {
  const screen = await solved({ venue: testVenue(SERVER) });
  const lines = [
    'Herding Cats easy daily 2026-03-14',
    '★★★ ●● 2 turns, par 2, unaided',
    'ssh -t example.org cats --easy --day 2026-03-14',
    'https://example.org/#cats/--easy/--day/2026-03-14',
  ].join('\n');
  expect(screen.seen.copied).toEqual([lines]);
  // Nothing but spaces lies beside the lines, to get into a selection.
  expect(screen.picture().replace(/^ +/gm, '')).toContain(`\n${lines}\n`);
  expect(screen.seen.mouse).toBe('off');
  screen.press('enter');
  expect([screen.seen.mouse, screen.picture()]).toEqual(['clicks', expect.stringContaining('C copy')]);
});

test.each([
  [80, 24],
  [81, 24],
  [40, 16],
  [40, 12],
])('at %i×%i the copied lines lie whole between two rules, in the middle', async (columns, rows) => {
  const lines = ['Comets Arcade', '12,340 points, wave 7'];
  const page = <ShareScreen key="share" lines={lines} ways={['npx arcade-tui comets --mode arcade --seed abcde']} />;
  const picture = (await renderScreen([page], { size: `${columns}x${rows}` })).picture();
  expect(picture).toMatch(
    /── Copied ─+\s+Comets Arcade\s+12,340 points, wave 7\s+npx [^─]+ abcde\s+─+\s+If [^─]+ mouse\./,
  );
  const rule = picture.split('\n').find((row) => row.includes('Copied'));
  expect(picture.match(/^ *(?=─+$)/m)[0].length).toBe(rule.indexOf('─'));
  expect(Math.abs(rule.indexOf('─') - (columns - rule.length))).toBeLessThanOrEqual(1);
});

test("a browser's page is handed the text in place of the terminal", async () => {
  const notes = [];
  const screen = await solved({ tellPage: (note) => notes.push(note) });
  expect(notes.filter(({ type }) => type === 'share')).toEqual([
    {
      type: 'share',
      shared: { text: expect.stringContaining('★★★'), words: ['cats', '--easy', '--day', '2026-03-14'] },
    },
  ]);
  expect(screen.seen.copied).toEqual([]);
});

test('a game with no lines of its own gives its score and wave', async () => {
  const screen = await play({ game: arcade, setup: {}, seed: 'a' });
  screen.press('enter');
  screen.key('up', 'press');
  for (let waits = 0; waits < 30 && !screen.picture().includes('C copy'); waits++) screen.wait(10_000);
  screen.press('c');
  expect(screen.seen.copied[0]).toMatch(
    /Arcade\n[\d,]+ points, wave \d\nnpx arcade-tui comets --mode arcade --seed a$/,
  );
});

test('a Voyage names its mode once, and gives the wave and the ship', async () => {
  const screen = await play({ game: voyage, setup: {}, seed: 'a' });
  screen.press('enter');
  screen.key('up', 'press');
  for (let waits = 0; waits < 30 && !screen.picture().includes('C copy'); waits++) screen.wait(10_000);
  screen.press('c');
  expect(screen.seen.copied[0]).toMatch(/^Comets Voyage · tier 1\n[\d,]+ points, wave 1 of 15, in the Dart\n/);
});

test('a game with bots gives the place, and the same bots', async () => {
  const screen = await play({ game: duel, setup: {}, seed: 'a', strength: 'easy' });
  screen.press('q', 'q', 'c');
  expect(screen.seen.copied[0]).toMatch(
    /Duel.*\nNo. 2 of 2: .*\nnpx arcade-tui cats --mode duel --bots easy --seed a$/,
  );
});

test('a command quotes what a shell would read, and breaks as one command', () => {
  expect(waysToPlay(['--seed', "it's $(x)"], SERVER)[0]).toBe("npx arcade-tui --seed 'it'\\''s $(x)'");
  expect(waysToPlay(['--seed', 'a\nb'], {})).toEqual([]);
  expect(continuedLines("npx arcade-tui --seed 'a b'", 24)).toEqual(['npx arcade-tui --seed \\', "'a b'"]);
});
