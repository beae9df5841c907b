import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { CATS_GAMES } from '../../source/games/cats/engine/modes.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { makeReplay } from '../../source/kit/rules/replay/replay-file.js';
import { flown, goldenUrl, herded } from '../support/played.js';
import { run, scratchFolder } from '../support/program.js';

function folderWith(name, replay) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), makeReplay(replay));
  return cwd;
}

test("--ghost plays the replay's own game, beside it", () => {
  const cwd = folderWith('ada.replay', flown('hers'));
  const { stdout } = run(['snapshot', '--keys', 'enter wait:3000', '--', 'comets', '--ghost', 'ada.replay'], { cwd });
  expect(stdout).toMatch(/WAVE 1[\s\S]*\d+ behind ada[\s\S]*seed hers/);
});

test.each([
  [goldenUrl(arcade), ['--mode', 'classic'], 2, 'cannot be raced with --mode classic'],
  [goldenUrl(arcade), ['--seed', 'other'], 2, 'takes no other --seed'],
  [goldenUrl(arcade), ['--level', '1'], 2, "cannot be used with option '--level"],
  [goldenUrl(CATS_GAMES.clowder), [], 1, 'only a solo run of Comets can be raced'],
])('a race that cannot be is refused (%#)', (url, flags, status, cause) => {
  const answer = run(['comets', '--ghost', fileURLToPath(url), ...flags]);
  expect(answer).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});

test('a kept game is printed as a replay by its id', async () => {
  const cwd = scratchFolder();
  const { log } = await herded('clowder', 'a');
  run(['cats', '--mode', 'clowder', '--seed', 'a', '--plain'], { cwd, input: `${log.join('\n')}\n` });
  const [{ id }] = JSON.parse(run(['scores', '--json'], { cwd }).stdout).recent;
  writeFileSync(join(cwd, 'kept'), run(['scores', '--replay', id], { cwd }).stdout);
  expect(run(['replay', 'kept', '--verify'], { cwd }).stdout).toContain(`won, ${log.length} turns`);
  expect(run(['scores', '--replay', 'none'], { cwd })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('no kept game'),
  });
});

test('an export that is refused writes nothing', () => {
  const replay = flown('a');
  const cwd = folderWith('false.replay', { ...replay, outcome: { won: false, score: 1 } });
  const before = readFileSync(join(cwd, 'false.replay'));
  const exported = (out) => run(['replay', 'false.replay', '--export', out], { cwd });
  expect(exported('out.cast').stderr).toContain('claims a score of 1');
  expect(exported('./false.replay').stderr).toContain('over the replay itself');
  writeFileSync(join(cwd, 'long'), makeReplay({ ...replay, steps: 648_000, log: new Uint8Array(648_000) }));
  expect(run(['replay', 'long', '--export', 'out.cast'], { cwd }).stderr).toContain('takes 3.0 hours to watch');
  expect([existsSync(join(cwd, 'out.cast')), readFileSync(join(cwd, 'false.replay'))]).toEqual([false, before]);
});
