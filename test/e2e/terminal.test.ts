import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, inTerminal, play, scratchFolder } from '../support/program.js';

/** The program as a job of an interactive shell, which shows what state it leaves the terminal in. */
async function inShell(nodeFlags = '') {
  const shell = inTerminal('bash', ['--norc', '--noediting'], { env: { PS1: 'shell> ', HISTFILE: '' } });
  await shell.sees('shell> ');
  const found = shell.modes();
  writeFileSync(join(shell.cwd, 'crash.cjs'), 'process.on("SIGUSR2", () => { throw new Error("boom"); });');
  writeFileSync(
    join(shell.cwd, 'go'),
    `echo $$ > pid; exec "${process.execPath}" ${nodeFlags} "${CLI}" comets --mode arcade`,
  );
  shell.type('before=$(stty -g); sh go\r');
  await shell.sees('Ready?');
  // Mouse steering and flight turn on every mode that there is.
  shell.type('m ');
  await expect.poll(() => shell.modes().mouseTrackingMode).toBe('any');
  return {
    ...shell,
    signal: (name) => process.kill(Number(readFileSync(join(shell.cwd, 'pid'))), name),
    async isRestored(status) {
      await shell.sees(/shell> \s*$/);
      await expect.poll(() => shell.picture().match(/shell> /g).length).toBeGreaterThan(1);
      shell.type('echo "status $? $([ "$before" = "$(stty -g)" ] && echo same)"\r');
      await shell.sees(`status ${status} same`);
      expect(shell.modes()).toEqual(found);
      expect(shell.picture()).not.toMatch(/\^\[|not found|\bat .*:\d+/);
    },
  };
}

test.each([
  ['Ctrl-C', (shell) => shell.type('\x03'), 0],
  ['SIGTERM', (shell) => shell.signal('SIGTERM'), 143],
  ['SIGHUP', (shell) => shell.signal('SIGHUP'), 129],
  ['SIGINT', (shell) => shell.signal('SIGINT'), 130],
])('the terminal is restored after %s', async (_, end, status) => {
  const shell = await inShell();
  await end(shell);
  await shell.isRestored(status);
  expect(shell.picture()).not.toContain('stopped');
});

test('a crash restores the terminal and says one line', async () => {
  const shell = await inShell('--require ./crash.cjs');
  await shell.signal('SIGUSR2');
  await shell.isRestored(1);
  expect(shell.picture()).toContain('arcade-tui stopped: boom');
});

test.each([
  ['Ctrl-Z', (shell) => shell.type('\x1a')],
  ['SIGTSTP', (shell) => shell.signal('SIGTSTP')],
])('%s gives the shell its terminal, and fg comes back to a paused game at the new size', async (_, suspend) => {
  const shell = await inShell();
  await suspend(shell);
  await shell.isRestored(148);
  shell.resize(100, 30);
  shell.type('fg\r');
  await shell.sees('Paused');
  await shell.sees(/╭─{98}╮/);
  expect(shell.modes().mouseTrackingMode).toBe('any');
});

test('from the menu to a win in Comets, back, and out', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'comets.txt'), 'Small 250 330 0 0');
  const program = play([], { cwd, env: { CI: 'true' } });
  const found = program.modes();
  await program.sees('❯ 1 Comets');
  program.type('\r');
  await program.sees('❯ 1 Arcade');
  program.type('\x1b[B\x1b[B\x1b[C\r');
  await program.sees(/Ready\?[\s\S]*comets\.txt/);
  program.type(' ');
  await program.sees('You win!');
  program.type('\x1b');
  await program.sees('❯ 3 Levels');
  program.type('\x1b');
  await program.sees('❯ 1 Comets');
  program.type('\x1b');
  expect(await program.exited).toBe(0);
  expect(program.modes()).toEqual(found);
  expect(program.scrollback()).toBe('');
});

test('sequences that Ink would trip over do nothing', async () => {
  const program = play([]);
  await program.sees('❯ 1 Comets');
  program.type('\x1b[1;5P\x1b[?1;2$y\x1bP>|term 1\x1b\\\x1b[200~123\r\x1b[201~\x1b[B');
  await program.sees('❯ 2 Herding Cats');
  expect(program.picture()).not.toContain('Ready?');
});

test.each([
  [{ TERM: 'linux' }, /[⠀-⣿╭]/],
  [{ LANG: 'C' }, /[^\0-\x7f]/],
  [{ NO_COLOR: '1' }, /\x1b\[(\d+;)*[349]\d[\d;]*m/],
])('under %j nothing is sent that the terminal cannot show', async (env, unwanted) => {
  const program = play(['comets', '--mode', 'arcade', '--autopilot'], { env });
  await program.sees(/SCORE [1-9]/);
  expect(program.output()).not.toMatch(unwanted);
});
