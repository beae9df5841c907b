import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIRE, HYPERSPACE, LEFT, RIGHT, SHIELD, THRUST } from '../../source/games/comets/engine/command.js';
import { parseReplay } from '../../source/kit/rules/replay/replay-file.js';
import { CLI, inTerminal, play, scratchFolder } from '../support/program.js';

const [ARROW, ARROW_RELEASED] = ['\x1b[D', '\x1b[1;1:3D'];
const GRANTED = '\x1b[?0u\x1b[?31u';
const [CLAIMS_RECORDS, ARROW_RECORD] = ['\x1b[?9001;2$y', '\x1b[37;75;0;1;256;1_'];

/** Classic, with one comet out of the way. */
async function classic() {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'comets.txt'), 'Small 30 30 0 0');
  const program = play(['comets', '--mode', 'classic', '--record', 'flight'], { cwd });
  await program.sees('Ready?');
  return program;
}

async function commandsOf(program) {
  program.type('\x03');
  await program.exited;
  return [...parseReplay(readFileSync(join(program.cwd, 'flight'))).log];
}

test.each([
  ['answers the kitty query and grants nothing', `\x1b[?0u\x1b[?0u${ARROW}`, 1],
  ['grants only some flags', `\x1b[?0u\x1b[?3u${ARROW}`, 1],
  ['claims Windows input and sends plain keys', CLAIMS_RECORDS + ARROW, 1],
  ['grants releases and sends none', GRANTED + ARROW, 30],
  ['sends records of presses only', CLAIMS_RECORDS + ARROW_RECORD, 30],
  ['keeps its word', GRANTED + ARROW + ARROW_RELEASED, 1],
])('a tap ends in a terminal that %s', async (_, bytes, mostTicks) => {
  const program = await classic();
  program.type(bytes);
  await program.sees(/TIME 0:0(1\.[2-9]|[2-9])/);
  const turning = (await commandsOf(program)).filter((keys) => keys & LEFT).length;
  expect(turning).toBeGreaterThan(0);
  expect(turning).toBeLessThanOrEqual(mostTicks);
});

/** A press as kitty reports it: the letter typed, and the one that a US keyboard has there. */
const at = (place, letter) => `\x1b[${letter.codePointAt(0)}::${place.codePointAt(0)};;${letter.codePointAt(0)}u`;

test.each([
  ['Dvorak', GRANTED + at('d', 'e') + at('w', ',') + at('s', 'o'), RIGHT | THRUST | SHIELD, at('r', 'p')],
  ['Colemak', `${GRANTED}a${at('s', 'r')}`, LEFT | SHIELD, at(';', 'p')],
  ['Workman', GRANTED + at('w', 'd') + at('d', 'h'), THRUST | RIGHT, at('o', 'p')],
  ['Bépo', GRANTED + at('w', 'é') + at('d', 'i'), THRUST | RIGHT, at('e', 'p')],
  ['Russian', 'фвц ', LEFT | RIGHT | THRUST | FIRE, 'з'],
  ['Hebrew', "ש'ק", LEFT | THRUST | HYPERSPACE, 'פ'],
])('%s flies by place, and P pauses', async (_, bytes, controls, pause) => {
  const program = play(['comets', '--mode', 'arcade', '--seed', 'a', '--record', 'flight']);
  await program.sees('Ready?');
  program.type(bytes);
  await expect.poll(program.picture).not.toContain('Ready?');
  const first = program.picture();
  await expect.poll(program.picture).not.toBe(first);
  program.type(pause);
  await program.sees('Paused');
  expect((await commandsOf(program)).reduce((all, keys) => all | keys)).toBe(controls);
});

test('Russian letters move through the menu, and a name takes them as they are', async () => {
  const program = play([]);
  await program.sees(/❯ 1 Comets/);
  for (let moves = 0; !/❯ (\S )?Settings/.test(program.picture()) && moves < 30; moves++) {
    const marked = () => /❯ .{10}/.exec(program.picture())?.[0];
    const before = marked();
    program.type('ц');
    await expect.poll(marked).not.toBe(before);
  }
  program.type('\r');
  await program.sees(/❯ Name/);
  program.type('\r');
  await program.sees('Your name');
  program.type('Фиц');
  await program.sees('Фиц');
});

test('a letter that has no known place gets a hint', async () => {
  const program = play(['cats']);
  await program.sees('Herding Cats');
  program.type('あ');
  await program.sees(/switch.to.a.Latin.layout/);
});

test.each([[['cats']], [['--kiosk', 'cats']]])('%j on a dumb terminal points to --plain', async (args) => {
  const program = play(args, { env: { TERM: 'dumb' } });
  expect(await program.exited).toBe(2);
  expect(program.output()).toMatch(/^[^\n\x1b]*needs a terminal; without one, try .*--plain.*\r\n$/);
});

test('after Ctrl-C on the first frame, slow replies do not reach the shell', async () => {
  const script = `"${process.execPath}" "${CLI}" cats; echo gone; read -r line; echo "read [$line]"`;
  const shell = inTerminal('bash', ['-c', script]);
  const write = shell.child.write.bind(shell.child);
  const replies = [];
  shell.child.write = (reply) => replies.push(new Promise((done) => setTimeout(() => done(write(reply)), 400)));
  await shell.sees('Herding Cats');
  write('\x03');
  await shell.sees('gone');
  await Promise.all(replies);
  write('\r');
  await shell.sees('read []');
});
