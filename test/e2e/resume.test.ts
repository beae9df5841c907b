import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play, run, scratchFolder } from '../support/program.js';

const secondsOn = (terminal) => Number(/TIME 0:(\d\d\.\d)/.exec(terminal.picture())?.[1] ?? 0);

/** A game in which nothing can hit the ship, flown for some seconds. */
async function flying(seconds) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'still.txt'), 'Small 20 20 0 0\n');
  const player = play(['comets', '--layout', 'still.txt'], { cwd });
  await player.sees('Ready');
  player.type(' ');
  await expect.poll(() => secondsOn(player)).toBeGreaterThan(seconds);
  return player;
}

async function continued(cwd) {
  const player = play([], { cwd });
  await player.sees('❯ Continue');
  player.type('\r');
  await player.sees(/TIME[\s\S]*Paused/);
  return player;
}

async function quitByMenu(player) {
  player.type('\x1b');
  await player.sees('Continue');
  player.type('\x1b');
}

test.each([
  ['quitting', quitByMenu],
  ['Ctrl-C', (player) => player.type('\x03')],
  ['SIGTERM', (player) => player.child.kill('SIGTERM')],
  ['SIGHUP', (player) => player.child.kill('SIGHUP')],
  ['closing the terminal', (player) => player.child.destroy()],
])('after %s, Continue is paused where the game stopped', async (_, end) => {
  const first = await flying(0.3);
  first.type('p');
  await first.sees('Paused');
  const stoppedAt = secondsOn(first);
  await end(first);
  await first.exited;
  expect(secondsOn(await continued(first.cwd))).toBe(stoppedAt);
});

test('after kill -9, no more than five seconds are missing', async () => {
  const first = await flying(5.8);
  const killedAt = secondsOn(first);
  first.child.kill('SIGKILL');
  await first.exited;
  expect(secondsOn(await continued(first.cwd))).toBeGreaterThanOrEqual(killedAt - 5);
});

test('a game left in --plain is offered on the screen', async () => {
  const cwd = scratchFolder();
  run(['cats', '--plain', '--cats', '4', '--seed', 'a'], { cwd, input: '5\n1\n' });
  const player = play([], { cwd });
  await player.sees(/❯ Continue[\s\S]*Herding Cats: Classic/);
  player.type('\r');
  await player.sees(/turn:? +[23]/i);
});
