import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { classic } from '../../source/games/comets/engine/classic.js';
import { BUILT_IN_PACK } from '../../source/games/comets/engine/levels/built-in/index.js';
import { makeReplay } from '../../source/kit/rules/replay/replay-file.js';
import { flown, herded } from '../support/played.js';
import { inTerminal, run, scratchFolder } from '../support/program.js';
import { fromDebian } from './programs.js';

const level = () => flown('level', { game: classic, setup: BUILT_IN_PACK[0].setup, carefulTicks: 1e5 });

test.each([
  ['Comets', level, /You win[\s\S]*■ End/],
  ['Herding Cats', () => herded('clowder', 'a'), /\d+ turns[\s\S]*■ End/],
])('asciinema plays an exported game of %s to its end', async (_, played, ending) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'game.replay'), makeReplay(await played()));
  expect(run(['replay', 'game.replay', '--export', 'game.cast'], { cwd }).status).toBe(0);

  const [header, ...events] = readFileSync(join(cwd, 'game.cast'), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const times = events.map(([time]) => time);
  expect(header).toMatchObject({ version: 2, width: 80, height: 24, duration: times.at(-1) });
  expect(times).toEqual(times.toSorted((a, b) => a - b));

  const player = inTerminal(fromDebian('asciinema'), ['play', '--speed', '50', 'game.cast'], { cwd });
  expect(await player.exited).toBe(0);
  expect(player.picture()).toMatch(ending);
  // The cursor and wrapping are all that it touches, and it asks nothing that would be answered into the shell.
  expect(player.output().match(/\x1b\[(?:\?[\d;]*\$?[a-z]|5n|c)|\x1b\]/g)).toEqual(
    ['25l', '7l', '25h', '7h'].map((mode) => `\x1b[?${mode}`),
  );
});
