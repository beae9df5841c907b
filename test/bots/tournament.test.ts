import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { namesOf } from '../../source/arcade/bots/names.js';
import { parseClassList } from '../../source/arcade/bots/tournament/class-list.js';
import { drawRound, gameNamed, seedOfRound } from '../../source/arcade/bots/tournament/draw.js';
import { rank } from '../../source/arcade/bots/tournament/ranking.js';
import { Schedule } from '../../source/arcade/bots/tournament/schedule.js';
import { GAMES } from '../../source/games/catalogue.js';

const forAll = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 30 });
const upTo = (count) => [...Array(count).keys()];

describe('the draw', () => {
  test('has every pair meet once, and swaps their seats in the next round', () =>
    forAll(fc.integer({ min: 2, max: 20 }), (count) => {
      const [first, second] = ['a', 'a-2'].map((seed) => drawRound(count, 2, seed).map(({ table }) => table));
      expect(new Set(first.map((pair) => pair.toSorted().join())).size).toBe((count * (count - 1)) / 2);
      expect(second).toEqual(first.map((pair) => pair.toReversed()));
      for (const entrant of upTo(count))
        expect(Math.abs(first.filter(([mover]) => mover === entrant).length - (count - 1) / 2)).toBeLessThan(1);
    }));

  test('makes even heats, and gives everyone each seat equally often', () =>
    forAll(fc.integer({ min: 2, max: 40 }), fc.constantFrom(4, 8), (count, seats) => {
      const taken = upTo(count).map(() => []);
      for (const round of upTo(count)) {
        const tables = drawRound(count, seats, seedOfRound('a', round)).map(({ table }) => table);
        const sizes = tables.map(({ length }) => length);
        expect(tables.flat().sort((a, b) => a - b)).toEqual(upTo(count));
        expect([sizes.length, Math.max(...sizes) - Math.min(...sizes) <= 1]).toEqual([Math.ceil(count / seats), true]);
        for (const table of tables) for (const [seat, entrant] of table.entries()) taken[entrant].push(seat);
      }
      expect(new Set(taken.map((own) => own.sort().join())).size).toBe(1);
    }));

  test('finds each game again by its seed', () => {
    for (const game of [...drawRound(5, 2, 'a-3'), ...drawRound(20, 8, 'week@1')])
      expect(gameNamed(game.table.length === 2 ? 5 : 20, game.table.length === 2 ? 2 : 8, game.seed)).toEqual(game);
  });
});

test('games run side by side, but never two of one entrant, and each entrant has them in order', async () => {
  const [schedule, fixtures] = [new Schedule(3), drawRound(8, 2, 'a')];
  const busy = new Set();
  const begun = [];
  let most = 0;
  const play = (fixture, at) => async () => {
    expect(fixture.table.filter((entrant) => busy.has(entrant))).toEqual([]);
    for (const entrant of fixture.table) busy.add(entrant);
    most = Math.max(most, busy.size / 2);
    begun.push(fixture);
    for (let turn = 0; turn < (at * 7) % 5; turn++) await new Promise(setImmediate);
    for (const entrant of fixture.table) busy.delete(entrant);
  };
  await Promise.all(fixtures.map((fixture, at) => schedule.add(fixture, play(fixture, at))));
  const gamesOf = (games) => upTo(8).map((entrant) => games.filter(({ table }) => table.includes(entrant)));
  expect([most, gamesOf(begun)]).toEqual([3, gamesOf(fixtures)]);
});

describe('the ranking', () => {
  const rulesOf = (id) => GAMES.find((game) => game.id === id);
  const duels = (wins, losses) =>
    upTo(wins + losses).map((round) => ({
      round,
      table: round < wins ? [1, 0] : [0, 1],
      results: [{ place: 1 }, { place: 2 }],
    }));

  test.each([
    [3, 0, [0]],
    [59, 41, [0]],
    [10, 0, []],
    [61, 39, []],
  ])('after %i wins and %i losses, is too close to call with %j', (wins, losses, tooCloseTo) => {
    const [[entrant, standing]] = rank(duels(wins, losses), rulesOf('cats/duel'));
    expect([entrant, standing]).toMatchObject([1, { rank: 1, beat: wins / (wins + losses), tooCloseTo }]);
  });

  test('compares solo games by their round, with a forfeit below a game with no score', () => {
    const results = [{ score: null, fault: 'crashed' }, { score: 9 }, { score: null }, { score: 4 }, { score: 9 }];
    const games = results.map((result, entrant) => ({ round: 0, table: [entrant], results: [result] }));
    const ranks = [...rank(games, rulesOf('cats/clowder'))].map(([entrant, { rank }]) => `${rank}: ${entrant}`);
    expect(ranks).toEqual(['1: 3', '2: 1', '2: 4', '4: 2', '5: 0']);
  });
});

test.each([
  [
    ['python3 ada/bot.py', 'python3 bob/bot.py', 'java -cp cy Bot', 'java dee/Bot.java'],
    ['ada', 'bob', 'cy', 'dee'],
  ],
  [
    ['cd ada && node bot.js', 'node ../all/hunter.js', './gatherer'],
    ['ada', 'hunter.js', 'gatherer'],
  ],
  [
    ['python3 bot.py --depth 2', 'python3 bot.py --depth 3'],
    ['bot.py 2', 'bot.py 3'],
  ],
  [
    ['node a.js', 'node a.js'],
    ['a.js 1', 'a.js 2'],
  ],
  [['python3 ada/bot.py'], ['bot.py']],
])('the bots %j are called %j', (commands, names) => {
  expect(namesOf(commands)).toEqual(names);
});

describe('a class list', () => {
  const read = (text, encoding = 'utf8') => parseClassList(Buffer.from(text, encoding), 'class.csv');
  const entrants = [
    { name: 'Lee, Zoë', command: 'python3 "my bot.py"' },
    { name: '007', command: 'hard' },
  ];

  test.each([
    ['name,command\n"Lee, Zoë","python3 ""my bot.py"""\n007,hard'],
    ['name|command\n\x1b[32mLee, Zoë\x1b[0m|python3 "my bot.py"\n007|\u200bhard'],
    ['\ufeffClass 7b,,\r\n,,\r\nCommand,Email, Name \r\npython3 "my bot.py",z@x, "Lee, Zoë"\r\n,,\r\nhard,,007\r\n'],
    ['sep=;\nname;command\rLee, Zoë;python3\u00a0"my bot.py"\r007;hard\r', 'latin1'],
    ['\ufeff"name"\t"command"\nLee, Zoe\u0308\tpython3 "my bot.py"\n007\thard\n', 'utf16le'],
  ])('saved as %j is read', (text, encoding) => {
    expect(read(text, encoding)).toEqual({ entrants, warnings: [] });
  });

  test('names a student who has no command, and goes on', () => {
    expect(read('name,command\nAda,hard\nBob,\n').warnings).toEqual([
      'class.csv:3: "Bob" has no command, and is left out',
    ]);
  });

  test.each([
    ['student,program\nAda,hard', 'class.csv: found no header'],
    ['name,command\n', 'class.csv: no row under the header'],
    ['name,command\nAda,hard\n\nAda,easy', 'class.csv:4: "Ada" is on line 2 too'],
    ['name,command\n,hard', 'class.csv:2: the command "hard" has no name'],
    ['name,command\nLee, Zoë,hard', 'class.csv:2: this row has more cells than the header'],
    ['name,command\nAda,hard\n"Bob,easy\nCy,easy', 'class.csv:3: a quote opens in this row'],
    ['name,command,name\nAda,hard,Lee', 'class.csv:1: two columns are called "name"'],
    ['PK\x03\x04\0\0 and so on, as a workbook goes', 'class.csv: this is not a text file'],
  ])('%j is refused', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
