import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { linesOf } from '../../../../source/arcade/cli/lines/play-by-line.js';
import { duel } from '../../../../source/games/cats/engine/duel/duel.js';
import { RESIGN } from '../../../../source/games/cats/engine/duel/duel-engine.js';
import { PlainDuel } from '../../../../source/games/cats/plain/duel.js';
import { Match } from '../../../../source/kit/rules/match.js';
import { Runner } from '../../../../source/kit/rules/runner.js';
import { goldenOf } from '../../../support/played.js';
import { run } from '../../../support/program.js';
import { TestClock } from '../../../support/test-clock.js';

/** A duel by lines, whose other seat is the test's to play. */
function sit(seats, seed = 'b') {
  const [match, clock, stdin, over] = [
    new Match(duel, seed, {}),
    new TestClock(),
    new PassThrough(),
    new AbortController(),
  ];
  const runner = new Runner(match, clock);
  let text = '';
  const ended = new PlainDuel(match, {
    seats,
    stop: over.signal,
    giveUp() {},
    lines: linesOf({ stdin, stdout: {}, stop: over.signal }, clock),
    write: (more) => {
      text += more;
    },
    send: (command, seat) => runner.send(seat, command),
  }).play();
  return {
    match,
    runner,
    over,
    type: (...lines) => stdin.write(`${lines.join('\n')}\n`),
    says: (words) => expect.poll(() => text).toContain(words),
    transcript: () => ended.then(() => text),
  };
}

test('a line typed ahead keeps until the rival has answered', async () => {
  const { match, runner, type, says, transcript } = sit([0]);
  type('x', '13', '15', 'try 14', 'r3c4', '19', 'board', '26');
  await says('Waiting for dog O.');
  expect(match.store.getState().steps).toBe(1);
  runner.send(1, 12);
  await says('Dog X to 19');
  runner.send(1, 13);
  expect(await transcript()).toMatchSnapshot();
});

test('a rival who resigns ends the game at the prompt, with no line typed', async () => {
  const { runner, says, transcript } = sit([0]);
  await says('to which square');
  runner.send(1, RESIGN);
  expect(await transcript()).toMatch(/\? \nThe seed was b\.\nDog O resigned, so dog X wins\.\nYou've won!\n$/);
});

test.each([
  ['resign', /You've lost\.\n$/],
  ['quit', /\nExiting\n$/],
])('%s is heard on the rival’s turn', async (line, last) => {
  const { type, transcript } = sit([1]);
  type(line);
  expect(await transcript()).toMatch(last);
});

test('a wait for the rival can be stopped', async () => {
  const { over, type, says, transcript } = sit([0]);
  type('14', '19');
  await says('Waiting');
  over.abort();
  expect(await transcript()).toMatch(/\nExiting\n$/);
});

test('two at one keyboard play a whole game', async () => {
  const { seed, log } = goldenOf(duel);
  const { type, transcript } = sit([0, 1], seed);
  type(...log.filter(Boolean));
  expect(await transcript()).toMatch(/Dog X wins, 3 to \d\.\nYou've won!\n$/);
});

test('the built program waits for its bot, and exits at the end of input', () => {
  const { status, stdout } = run(['cats', '--mode', 'duel', '--seed', 'b', '--plain'], { input: '14\n' });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/\nDog O to \d+[^$]+Turn 3 of 40.*\nExiting\n$/)]);
});
