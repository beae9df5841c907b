import { expect, test } from 'vitest';
import { CLI, inTerminal, run } from '../support/program.js';
import { fromCondaForge, PAST_BUNS_CRASH } from './programs.js';

const RUNTIMES = [
  ['bun', [], {}],
  ['deno', ['run', '--allow-all'], { DENO_NO_UPDATE_CHECK: '1' }],
];

test.each(RUNTIMES)(
  'under %s both games are played and kept, and the exit is clean',
  PAST_BUNS_CRASH,
  async (name, flags, env) => {
    const start = (args, cwd) => inTerminal(fromCondaForge(name), [...flags, CLI, ...args], { cwd, env });
    const quit = async (program, found) => {
      program.type('\x03');
      const code = await program.exited;
      expect({ code, left: program.scrollback(), modes: program.modes() }).toEqual({ code: 0, left: '', modes: found });
    };

    const comets = start(['comets', '--mode', 'arcade', '--autopilot']);
    const found = comets.modes();
    await comets.sees(/SCORE [1-9]/);
    await quit(comets, found);

    const cats = start(['cats', '--mode', 'clowder', '--seed', 'a'], comets.cwd);
    await cats.sees('Herding Cats');
    await expect
      .poll(() => {
        cats.type('9');
        return cats.picture();
      })
      .toMatch(/won|You win/);
    await quit(cats, found);
    expect(run(['scores', '--json'], { cwd: cats.cwd }).stdout).toContain('cats/clowder');
  },
);
