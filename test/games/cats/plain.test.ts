import { PassThrough } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { playPlain } from '../../../source/arcade/cli/lines/line-session.js';
import { CATS_GAMES } from '../../../source/games/cats/engine/modes.js';
import { dayAt } from '../../../source/kit/rules/seed.js';
import { testVenue } from '../../support/render-screen.js';
import { lineOf, matchOf } from './engine/positions.js';

/** What a terminal would show. `typed` is a list of lines, or makes them from the text so far. */
async function transcript([mode, flags = {}, seed = 'tabby'], typed, { venue = testVenue(), person = false } = {}) {
  let text = '';
  const stdin = new PassThrough();
  const lines = (Array.isArray(typed) ? typed : typed(() => text))[Symbol.iterator]();
  const write = (more) => {
    text += more;
    if (!/[?:] $/.test(more) && !(more.endsWith("You've won!\n") && !person && !text.includes('Type next'))) return;
    const { done, value } = lines.next();
    if (done) return void stdin.end();
    text += `${value}\n`;
    stdin.write(`${value}\n`);
  };
  const host = {
    stdin,
    stdout: { write },
    stderr: { write() {} },
    port: person ? {} : null,
    stop: new AbortController().signal,
  };
  await playPlain(host, venue, { game: CATS_GAMES[mode], setup: CATS_GAMES[mode].parseSetup(flags), seed });
  return text;
}

function* followHints(shown) {
  while (!shown().includes("You've won!")) {
    yield 'hint';
    const [, square] = /(?:Best is|Try) (\d+).*\n.*$/.exec(shown()) ?? [];
    if (square) yield square;
  }
}

const solution = (level) => lineOf(matchOf('puzzle', { level })).map(String);

test('a few turns of Classic', async () => {
  expect(await transcript(['classic'], ['5', 'five', 'undo', 'hint', '9', '10'])).toMatchSnapshot();
});

test('a puzzle with things in it, a free look, and a wrong turn taken back', async () => {
  function* typed(shown) {
    yield* ['undo', 'try 5', '1', 'Restart'];
    yield* followHints(shown);
  }
  expect(await transcript(['puzzle', { level: 'pairs-3' }, 'level-pairs-3'], typed)).toMatchSnapshot();
});

test('try chains several moves, and plays none', async () => {
  const line = lineOf(matchOf('puzzle', { level: 'fences-7' }));
  const text = await transcript(['puzzle', { level: 'fences-7' }], [`try ${line.join(' ')}`, 'try r1c1, 2', 'try 1 x']);
  expect(text.slice(text.indexOf('Turn 1.'))).toMatchSnapshot();
  expect([text.includes('That would herd them.'), text.includes('Turn 2')]).toEqual([true, false]);
});

test('a walking dog on a large board', async () => {
  expect(
    await transcript(['clowder', { cats: 4, size: 6, walk: true }], ['row 2 column 3', '36', '37']),
  ).toMatchSnapshot();
});

test.each([
  ['classic', { cats: 3 }],
  ['clowder', {}],
  ['clowder', { size: 9, walk: true }],
  ['puzzle', { size: 5 }],
])('%s %j is won from the text alone, and the hints count as an aid', async (mode, flags) => {
  const venue = testVenue();
  expect(await transcript([mode, flags], followHints, { venue })).toMatch(
    /\nSkill: (\d+) of \1 moves?.*\nYou've won!\n$/s,
  );
  expect(await venue.storage.recent('local', 1)).toMatchObject([{ aids: ['coach'] }]);
});

test('a round tells each deal and its score', async () => {
  expect(await transcript(['round'], followHints)).toMatch(
    /Deal 9\.\n.*Flawless: all \d+ moves were best\.\nYou've won!\n$/s,
  );
});

test.each([
  [[]],
  [['10', '5']],
  [['Quit']],
  [['', '0', '-3', '2.5', 'help', 'board', 'try 5', 'level x', 'daily x', 'continue']],
])('%j exits with no turn played', async (typed) => {
  const text = await transcript(['classic'], typed);
  expect(text).toMatch(/\nExiting\n$/);
  expect(text).not.toContain('Turn 2');
});

test('a seed is shown as text, never obeyed', async () => {
  expect(await transcript(['classic', {}, 'a\x1b[2Jb'], [])).toContain('Seed a?[2Jb.');
});

describe('from game to game', () => {
  const level = (number) => ['puzzle', { level: number }, `level-${number}`];

  test('a script that goes on with numbers after a win is over', async () => {
    expect(await transcript(level(1), [...solution(1), '5'])).toMatch(/You've won!\n5\n$/);
  });

  test('a script may ask for the next level, and hear how far it has got', async () => {
    const text = await transcript(level(5), [...solution(5), 'next', 'chapters', 'level ponds 2', 'quit']);
    expect(text).toMatch(/Puzzle\. Fences 1\..*Basics: 1 of 5 solved, 3 stars\. Type level 1\..*Puzzle\. Ponds 2\./s);
  });

  test('a person is warned before a hint, which then counts against a retry', async () => {
    const venue = testVenue();
    const typed = ['hint', 'hint', ...solution(1), 'retry', ...solution(1), 'quit'];
    const text = await transcript(level(1), typed, { venue, person: true });
    expect(text).toMatch(/That unranks this game.*They can meet/s);
    expect(text.match(/with a hint|unaided/g)).toEqual(['with a hint', 'with a hint']);
  });

  test('a hint in an earlier run counts too', async () => {
    const venue = testVenue();
    await transcript(level(1), ['hint', ...solution(1)], { venue });
    expect(await transcript(level(1), solution(1), { venue })).toContain('with a hint');
  });

  test('a game that was left is continued', async () => {
    const venue = testVenue();
    await transcript(['clowder'], ['5', '9', 'quit'], { venue });
    expect(await transcript(['classic'], ['saved', 'continue'], { venue })).toMatch(
      /continue 1 for .*Clowder.*Turn 3\./s,
    );
  });

  test('a person who wins a game of dice is given lines to share', async () => {
    const text = await transcript(['classic'], ['clowder', ...Array(300).fill('5')], { person: true });
    expect(text).toMatch(
      /To share:\nHerding Cats: Clowder, \d+ turns\nnpx arcade-tui cats --mode clowder --seed \w+\n/,
    );
  });

  test('a daily puzzle tells the streak, and is then in the list', async () => {
    const venue = testVenue();
    const day = dayAt(venue.clock.date());
    const line = lineOf(matchOf('puzzle', { origin: { kind: 'easy' } }, `daily-${day}-easy`));
    const text = await transcript(['classic'], ['daily easy', ...line, 'dailies', 'quit'], { venue, person: true });
    expect(text).toMatch(/Streak: 1 day\. Next in \d+ h/);
    expect(text).toContain(`${day}: easy, 3 stars.`);
    expect(text).toContain('Easy daily. Your results: 1 with 3 stars.');
    expect(text).not.toContain('practice');
    const again = await transcript(['classic'], ['daily easy', ...line, 'quit'], { venue, person: true });
    expect(again).toMatch(/This is practice[\s\S]*par 2, as practice/);
  });

  test('a person goes on with an unfinished daily, and it still counts', async () => {
    const options = { venue: testVenue(), person: true };
    const seed = `daily-${dayAt(options.venue.clock.date())}-easy`;
    const [first, second] = lineOf(matchOf('puzzle', { origin: { kind: 'easy' } }, seed));
    await transcript(['classic'], ['daily easy', first, 'quit'], options);
    const text = await transcript(['classic'], ['daily easy', second, 'quit'], options);
    expect(text).toContain('par 2, unaided');
    expect(text).not.toContain('practice');
  });
});
