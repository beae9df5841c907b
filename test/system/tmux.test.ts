import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, environment, scratchFolder } from '../support/program.js';

/** A shell in a tmux server of the test's own. */
async function inTmux(command) {
  const cwd = scratchFolder();
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(cwd, 'socket'), ...args], {
      cwd,
      env: environment(cwd),
      encoding: 'utf8',
    });
  writeFileSync(join(cwd, 'comets.txt'), 'Small 350 250 0 0');
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'env HISTFILE= PS1="shell> " bash --norc');
  onTestFinished(() => tmux('kill-server'));
  const pane = {
    tmux,
    keys: (...keys) => tmux('send-keys', ...keys),
    picture: () => tmux('capture-pane', '-p'),
    sees: (text) => expect.poll(pane.picture).toMatch(text),
    modes: () => tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag} #{keypad_flag} #{mouse_any_flag}'),
  };
  await pane.sees('shell>');
  const found = pane.modes();
  pane.keys(`seq 100; "${process.execPath}" "${CLI}" ${command}; echo "exit $?"`, 'Enter');
  return { ...pane, found };
}

test('Comets is aimed by taps and won, and tmux is left as it was', async () => {
  const pane = await inTmux('');
  await pane.sees('❯ 1 Comets');
  pane.keys('Enter', 'Down', 'Down', 'Right', 'Enter');
  await pane.sees('Ready?');
  // A tap turns 0.1 rad, and the comet is a quarter turn to the left. The status line paces the taps.
  for (let tap = 0; tap < 16; tap++) {
    const tenths = () => Number(/TIME \d+:(\d+\.\d)/.exec(pane.picture())[1]) * 10;
    pane.keys('Left');
    const at = tenths();
    await expect.poll(tenths).toBeGreaterThan(at + 1.5);
  }
  pane.keys('Space');
  await pane.sees('You win!');
  pane.keys('?');
  await pane.sees('Keyboard: presses only');
  pane.keys('C-c');
  await pane.sees(/\n100\nexit 0\nshell>\s*$/);
  expect(pane.modes()).toBe(pane.found);
  expect(pane.tmux('capture-pane', '-p', '-S', '-')).toContain('\n1\n2\n3\n');
});

test("Herding Cats is played from tmux's keypad, and follows a resize", async () => {
  const pane = await inTmux('cats --seed tmux');
  await pane.sees('Herding Cats');
  pane.keys('KP9', '5', 'KP1');
  await pane.sees(/Turn 4\b/);
  pane.tmux('resize-window', '-x', '30', '-y', '8');
  await pane.sees('This screen needs');
  pane.tmux('resize-window', '-x', '120', '-y', '40');
  await pane.sees(/Turn 4\b/);
  await expect.poll(() => pane.picture().trimEnd().split('\n')).toHaveLength(40);
  pane.keys('C-c');
  await pane.sees('exit 0');
});
