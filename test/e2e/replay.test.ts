import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { makeReplay, parseReplay } from '../../source/kit/rules/replay/replay-file.js';
import { goldenUrl, herded } from '../support/played.js';
import { play, run, scratchFolder } from '../support/program.js';

const game = await herded('clowder', 'e2e');
const file = makeReplay(game);
const recorded = (cwd) => parseReplay(readFileSync(join(cwd, 'a.replay')));
const verify = (cwd) => run(['replay', 'a.replay', '--verify'], { cwd });

test('--record with --plain writes the game, and --verify says what it is', () => {
  const cwd = scratchFolder();
  const input = `${game.log.join('\n')}\n`;
  run(['cats', '--mode', 'clowder', '--seed', 'e2e', '--plain', '--record', 'a.replay'], { cwd, input });
  expect(readFileSync(join(cwd, 'a.replay'), 'utf8')).toBe(file);
  expect(verify(cwd)).toMatchObject({ status: 0, stderr: '', stdout: expect.stringMatching(/^a\.replay: verified\n/) });
  expect(verify(cwd).stdout).toContain(`won, ${game.steps} turns`);
});

test('--record with --script holds the layout, which need not be there to verify', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'one.txt'), 'Small 250 400 0 0.5\n');
  run(['comets', '--layout', 'one.txt', '--script', 'F*1 -*200', '--record', 'a.replay'], { cwd });
  writeFileSync(join(cwd, 'one.txt'), '');
  expect(verify(cwd)).toMatchObject({ status: 0, stdout: expect.stringMatching(/result +won/) });
});

test('--record in a terminal writes an unfinished game, which `replay` plays to its end', async () => {
  const cwd = scratchFolder();
  const player = play(['comets', '--mode', 'arcade', '--autopilot', '--record', 'a.replay'], { cwd });
  await player.sees(/SCORE [1-9]/);
  player.type('\x03');
  expect(await player.exited).toBe(0);
  expect(recorded(cwd)).toMatchObject({ outcome: null, aids: ['autopilot'] });
  expect(verify(cwd).stdout).toMatch(/unfinished\n.*autopilot, so unranked/);

  const viewer = play(['replay', 'a.replay'], { cwd });
  await viewer.sees('Play');
  viewer.type('\x1b[F');
  await viewer.sees(/SCORE [1-9][\s\S]*■ End.*a\.replay/);
  viewer.type('\x1b');
  expect(await viewer.exited).toBe(0);
});

test('a click on the seek bar goes there', async () => {
  const viewer = play(['replay', fileURLToPath(goldenUrl(arcade))]);
  await viewer.sees('Play');
  viewer.type(' ');
  await expect.poll(() => viewer.modes().mouseTrackingMode).toBe('any');
  viewer.type('\x1b[<0;30;23M\x1b[<0;30;23m');
  await viewer.sees(/Paused.*━{15}●/);
});

test.each([
  [
    'a changed score',
    file.replace(/"score":\d+/, '"score":1'),
    `claims a score of 1, but its commands give ${game.steps}`,
  ],
  ['a changed seed', file.replace('"e2e"', '"e3e"'), 'seed was changed'],
  ['a changed command', file.replace(/"commands": "./, '"commands": "A'), 'commands were changed'],
  ['a forged command', makeReplay({ ...game, log: game.log.with(0, 99) }), 'step 1 is against the rules'],
  ['a cut-off file', file.slice(0, 150), 'cut off before its end'],
  ['a newer format', file.replace('"version": 1', '"version": 2'), 'format 2, from a newer version'],
  ['newer rules', makeReplay({ ...game, rules: 99 }), 'rules 99, which are newer'],
  ['no replay', 'Large 20 20 1 1\n', 'not an arcade-tui replay'],
  ['too many steps', file.replace(/"steps": \d+/, '"steps": 9999999'), 'too long for a replay'],
  ['too many bytes', ' '.repeat(2 ** 24 + 1), 'larger than the limit of 16 MB'],
])('%s is refused in one line', (_, text, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.replay'), text);
  const stderr = expect.stringMatching(new RegExp(`^a\\.replay: .*${message}.*\\n$`));
  expect(verify(cwd)).toEqual({ status: 1, stdout: '', stderr });
});

test('without a terminal, `replay` points to --verify', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.replay'), file);
  expect(run(['replay', 'a.replay'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--verify'),
  });
});
