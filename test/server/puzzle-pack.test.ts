import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLevelFolder } from '../../source/arcade/cli/level-folder.js';
import { currentFolder } from '../../source/arcade/cli/local/folder.js';
// The app loads its screens on demand, and compiling them must not count against a test's time.
import '../../source/arcade/cli/screens.js';
import '../../source/games/cats/screens.js';
import '../../source/games/comets/screens.js';
import { CATALOGUE } from '../../source/games/catalogue.js';
import { solve } from '../../source/games/cats/engine/puzzle/puzzle.js';
import { parseCode } from '../../source/games/cats/engine/puzzle/written/code.js';
import { finish } from '../../source/kit/rules/work.js';
import { run, scratchFolder } from '../support/program.js';
import { remote, sit, startArcade } from './test-arcade.js';
import { makeKey } from './test-client.js';

const GATE = 'title The gate\nfence 4 5\nbox 1\ncat 7 rolls 1 4 6 2\ncat 3 rolls 2 5 1 4\n';
const PAIR = 'cat 1 rolls 6 6\ncat 9 rolls 1 6\n';

function week(files) {
  const path = join(scratchFolder(), 'week1');
  mkdirSync(path);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(path, name), text);
  return path;
}
const read = (path) => readLevelFolder(CATALOGUE, currentFolder, path);

test("a visitor plays the teacher's puzzles by name or number, and each leads to the next", async () => {
  const { puzzlePack } = read(week({ 'gate.txt': GATE, 'pair.puzzle': PAIR })).levelFiles;
  const arcade = await startArcade({ puzzlePack });
  const { line } = finish(solve(parseCode(puzzlePack.puzzles[0].setup.deal)));
  const key = makeKey();
  await remote(arcade, 'cats --plain --puzzle gate', { key, input: `${line.join('\n')}\n` });
  await expect
    .poll(async () => (await arcade.storage.everyEntry(null)).entries)
    .toMatchObject([{ tableName: 'The gate', won: true }]);

  const player = await sit(arcade, { key, command: 'cats --puzzle 1' });
  await player.sees('The gate');
  player.type(line.join(''));
  await player.sees('next puzzle');
  const newcomer = await sit(arcade, { key: makeKey() });
  await newcomer.choose('Herding Cats');
  await newcomer.choose('All puzzles');
  await newcomer.sees(/week1 +›1 +2[\s\S]*The gate/);
  const refused = await remote(arcade, 'cats --plain --puzzle ../week1/gate.txt');
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('a number up to 2, or one of gate, pair') });
});

test('a puzzle with no solution stops `check` and the server alike, whatever its file is called', () => {
  const path = week({ 'rocks.txt': 'Large 100 100 1 0\n', 'stuck.puzzle': 'size 9\ncat 1 rolls 1\ncat 81 rolls 1\n' });
  expect(() => read(path)).toThrow('stuck.puzzle: the puzzle has no solution');
  expect(run(['check', path])).toMatchObject({ status: 1, stderr: expect.stringContaining('has no solution') });
  expect(() => read(week({}))).toThrow('a folder with no layouts or puzzles in it');
});
