import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LEFT, RIGHT } from '../../source/games/comets/engine/command.js';
import { parseReplay } from '../../source/kit/rules/replay/replay-file.js';
import { CLI, inTerminal, scratchFolder } from '../support/program.js';
import { MULTIPLEXERS } from './multiplexers.js';

function shellIn(start) {
  const cwd = scratchFolder();
  const script = (name, line) => writeFileSync(join(cwd, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  script('shell', `HISTFILE= PS1='shell> ' exec bash --norc --noediting`);
  script('arcade', `exec "${process.execPath}" "${CLI}" "$@"`);
  writeFileSync(join(cwd, 'comets.txt'), 'Small 30 30 0 0');
  const { file, args, env } = start(cwd);
  return inTerminal(file, args, { cwd, columns: 100, rows: 30, env: { COLORTERM: 'truecolor', ...env } });
}

/** How many colours of ink and of paper there are, away from the bars at the top and bottom. */
function coloursOf({ terminal }) {
  const { active } = terminal.buffer;
  const cells = Array.from({ length: 24 * terminal.cols }, (_, index) =>
    active.getLine(active.baseY + 2 + Math.floor(index / terminal.cols)).getCell(index % terminal.cols),
  );
  const written = cells.filter((cell) => cell.getChars().trim());
  return {
    inks: new Set(written.map((cell) => cell.getFgColor())).size,
    papers: new Set(cells.map((cell) => cell.getBgColor())).size,
  };
}

/** Taps the arrow whose sequence ends in `letter`, and lets the game run for a whole second. */
async function tapArrow(shell, letter) {
  const seconds = () => Number(/TIME 0:(\d\d)/.exec(shell.picture())?.[1]);
  await expect.poll(seconds).not.toBeNaN();
  const before = seconds();
  shell.type((shell.modes().applicationCursorKeysMode ? '\x1bO' : '\x1b[') + letter);
  await expect.poll(seconds).toBeGreaterThan(before + 1);
}

/** Quits, and checks that the picture is gone and that the shell hears nothing but what is typed. */
async function quit(shell, check) {
  shell.type('\x03');
  await shell.sees(/^shell> *$/m);
  await expect.poll(shell.picture).not.toMatch(/[─│╭⠁-⣿]|Esc/);
  shell.type(`echo ${check}$?\r`);
  await shell.sees(new RegExp(`^shell> echo ${check}\\$\\? *\\n${check}0 *$`, 'm'));
}

test.each(Object.keys(MULTIPLEXERS))(
  'in %s a tap is a nudge, colours show and the shell is left clean',
  async (name) => {
    const shell = shellIn(MULTIPLEXERS[name]);
    await shell.sees('shell>');

    shell.type('./arcade comets --mode classic --record flight\r');
    await shell.sees('Ready?');
    expect(coloursOf(shell).papers).toBe(1);
    // The first tap may overtake the terminal's answers about its keyboard. The second comes after them.
    await tapArrow(shell, 'C');
    await tapArrow(shell, 'D');
    await quit(shell, 'comets');
    const { log } = parseReplay(readFileSync(join(shell.cwd, 'flight')));
    expect([...log.filter(Boolean)]).toEqual([RIGHT, LEFT]);

    shell.type('./arcade cats --mode clowder --seed a\r');
    await shell.sees('Herding Cats');
    shell.type('5');
    await shell.sees(/Turn 2\b/);
    expect(coloursOf(shell).inks).toBeGreaterThan(3);
    await quit(shell, 'cats');
  },
);
