import { expect, test } from 'vitest';
import { playPlain } from '../../../source/games/cats/plain.js';
import { matchOf, now } from './engine/positions.js';

/** What a terminal would show. `typed` is a list of lines, or makes them from the text so far. */
async function transcript(match, typed) {
  let text = '';
  async function* lines() {
    for (const line of Array.isArray(typed) ? typed : typed(() => text)) {
      text += `${line}\n`;
      yield line;
    }
  }
  await playPlain(match, {
    send: (command) => match.play(command),
    noteAid: (aid) => match.noteAid(aid),
    lines: lines(),
    write: (more) => (text += more),
  });
  return text;
}

function* followHints(shown) {
  for (;;) {
    yield 'hint';
    yield [...shown().matchAll(/(?:Best is|Try) (\d+)/g)].at(-1)[1];
  }
}

test('a few turns of Classic', async () => {
  expect(await transcript(matchOf('classic'), ['5', 'five', 'undo', 'hint', '9', '10'])).toMatchSnapshot();
});

test('a puzzle, with a wrong turn taken back', async () => {
  function* typed(shown) {
    yield* ['undo', '1', 'Restart'];
    yield* followHints(shown);
  }
  expect(await transcript(matchOf('puzzle', { level: 5 }, 'level-5'), typed)).toMatchSnapshot();
});

test('a walking dog on a large board', async () => {
  expect(await transcript(matchOf('clowder', { cats: 4, size: 6, walk: true }), ['1', '36', '37'])).toMatchSnapshot();
});

test.each([
  ['classic', { cats: 3 }],
  ['clowder', {}],
  ['clowder', { size: 9, walk: true }],
  ['puzzle', { size: 5 }],
])('%s %j is won from the text alone, and the hints count as an aid', async (mode, flags) => {
  const match = matchOf(mode, flags);
  expect(await transcript(match, followHints)).toMatch(/\nSkill: (\d+) of \1 moves?.*\nYou've won!\n$/s);
  expect(match.store.getState().aids).toEqual(['coach']);
});

test.each([[[]], [['10', '5']], [['', '0', '-3', '2.5', 'help', 'board']]])(
  '%j exits with no turn played',
  async (typed) => {
    const match = matchOf('classic');
    expect(await transcript(match, typed)).toMatch(/\nExiting\n$/);
    expect(now(match).turn).toBe(0);
  },
);

test('a seed is shown as text, never obeyed', async () => {
  expect(await transcript(matchOf('classic', {}, 'a\x1b[2Jb'), [])).toContain('Seed a?[2Jb.');
});
