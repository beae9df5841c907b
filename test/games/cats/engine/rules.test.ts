import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board, KEYPAD } from '../../../../source/games/cats/engine/board.js';
import { Cat } from '../../../../source/games/cats/engine/cat.js';
import { CATS_GAMES } from '../../../../source/games/cats/engine/modes.js';
import { courses, herded, landings } from '../../../../source/games/cats/engine/move-rule.js';
import { TURNS_REMEMBERED } from '../../../../source/games/cats/engine/snapshot.js';
import { parseTypedNumber } from '../../../../source/games/cats/engine/typed-number.js';
import { oddsInWords, roughly, tally } from '../../../../source/games/cats/engine/wording.js';
import { Random } from '../../../../source/kit/rules/random.js';
import { WrongUsage } from '../../../../source/kit/rules/refusal.js';
import { matchOf, now } from './positions.js';

const seeded = { seed: 1, numRuns: 60 };

// The dog, the cat, and the chance of each landing in 72nds.
const LANDINGS = [
  [9, 5, { 1: 36, 6: 12, 8: 12, 9: 12 }],
  [9, 1, { 1: 36, 5: 24, 9: 12 }],
  [9, 2, { 2: 36, 5: 12, 6: 12, 9: 12 }],
  [9, 6, { 3: 36, 5: 12, 8: 12, 9: 12 }],
  [9, 9, { 5: 24, 6: 24, 8: 24 }],
  [8, 2, { 2: 36, 4: 8, 5: 8, 6: 8, 8: 12 }],
  [8, 4, { 4: 36, 5: 12, 7: 12, 8: 12 }],
  [8, 5, { 2: 36, 4: 6, 6: 6, 7: 6, 9: 6, 8: 12 }],
  [5, 5, { 1: 9, 2: 9, 3: 9, 4: 9, 6: 9, 7: 9, 8: 9, 9: 9 }],
];

describe('the move rule', () => {
  test.each(LANDINGS)('with the dog on %i, a cat on %i lands by its odds', (dog, cat, odds) => {
    const found = landings(KEYPAD, cat, dog).map(({ square, chance }) => [square, Number((chance * 72).toFixed(9))]);
    expect(Object.fromEntries(found)).toEqual(odds);

    const die = new Random('odds', 'test');
    const moves = Array.from({ length: 7200 }, () => new Cat(cat, KEYPAD, die).move(dog).to);
    expect(new Set(moves)).toEqual(new Set(Object.keys(odds).map(Number)));
    for (const [square, share] of Object.entries(odds)) {
      expect(Math.abs(moves.filter((to) => to === Number(square)).length - share * 100)).toBeLessThan(170);
    }
  });

  test('a cat too far to get beside the dog steps to a neighbour nearest it', () => {
    expect(courses(new Board(5), 11, 15)[1]).toEqual({ reason: 'closer', rolls: [4, 5], squares: [7, 12, 17] });
    expect(courses(new Board(5), 1, 25)[1].squares).toEqual([7]);
  });

  test.each([3, 4, 9])('on a board of size %i, landings are distinct, on the board and sum to 1', (size) => {
    const board = new Board(size);
    const faulty = board.squares.flatMap((cat) =>
      board.squares.filter((dog) => {
        const all = landings(board, cat, dog);
        const squares = new Set(all.map(({ square }) => square).filter((square) => board.squares.includes(square)));
        return squares.size !== all.length || Math.abs(all.reduce((sum, { chance }) => sum + chance, -1)) > 1e-12;
      }),
    );
    expect(faulty).toEqual([]);
  });
});

describe('a cat by itself', () => {
  test('needs only its square, and has luck of its own', () => {
    const squares = Array.from({ length: 400 }, () => {
      const cat = new Cat(5);
      cat.move(9);
      return cat.square;
    });
    expect(new Set(squares)).toEqual(new Set([1, 6, 8, 9]));
  });

  test.each([0, 10, 1.5, Number.NaN])('refuses square %s', (square) => {
    expect(() => new Cat(square)).toThrow('from 1 to 9');
    expect(() => new Cat(5).move(square)).toThrow('from 1 to 9');
  });
});

describe('a setup', () => {
  test('is read from flags, and what is left out takes its usual value', () => {
    expect(CATS_GAMES.classic.parseSetup({})).toEqual({ cats: 10, size: 3, walk: false });
    expect(CATS_GAMES.puzzle.parseSetup({ size: '5', walk: true })).toEqual({ cats: 4, size: 5, walk: true });
  });

  test.each([
    ['classic', { cats: 1 }, 'cats must be a whole number from 2 to 99'],
    ['clowder', { cats: '100' }, 'cats must be a whole number from 2 to 99'],
    ['classic', { cats: '1e1' }, 'cats must be a whole number from 2 to 99'],
    ['classic', { size: 2 }, 'size must be a whole number from 3 to 9'],
    ['classic', { size: 3.5 }, 'size must be a whole number from 3 to 9'],
    ['classic', { walk: 'yes' }, 'walk must be true or false'],
    ['classic', null, 'a setup must be an object with cats, size and walk'],
    ['puzzle', { cats: 9 }, 'cats in a puzzle must be a whole number from 2 to 8'],
    ['puzzle', { level: 0 }, 'level must be a whole number from 1 to 999999'],
  ])('%s refuses %j', (mode, data, message) => {
    expect(() => CATS_GAMES[mode].parseSetup(data)).toThrow(new WrongUsage(message));
  });
});

describe('a game with dice', () => {
  const games = fc.record({
    mode: fc.constantFrom('classic', 'clowder'),
    flags: fc.record({
      cats: fc.integer({ min: 2, max: 20 }),
      size: fc.integer({ min: 3, max: 9 }),
      walk: fc.boolean(),
    }),
    seed: fc.string(),
    picks: fc.array(fc.nat(), { minLength: 1, maxLength: 20 }),
  });

  test('keeps its cats, its rules and its old snapshots, and plays the same from its log', () => {
    fc.assert(
      fc.property(games, ({ mode, flags, seed, picks }) => {
        const match = matchOf(mode, flags, seed);
        const board = new Board(flags.size);
        for (const pick of picks) {
          const before = now(match);
          const kept = structuredClone(before);
          if (!match.play(before.legal[pick % before.legal.length])) break;
          const { cats, dog, moves, turn } = now(match);
          expect(before).toEqual(kept);
          expect(cats).toHaveLength(flags.cats);
          expect(moves.map(({ from, to }) => [from, to])).toEqual(before.cats.map((from, cat) => [from, cats[cat]]));
          for (const { from, to, roll, reason } of moves) {
            const course = courses(board, from, dog).find((course) => course.reason === reason);
            expect(course.squares).toContain(to);
            expect(from === dog ? [null] : course.rolls).toContain(roll);
            if (mode === 'clowder') expect(to).toBe(cats[before.cats.indexOf(from)]);
          }
          expect(match.store.getState().outcome).toEqual(herded(cats) ? { won: true, score: turn } : null);
        }
        const again = matchOf(mode, flags, seed);
        again.playAll(match.log);
        expect(again.store.getState()).toEqual(match.store.getState());
      }),
      seeded,
    );
  });

  test('never starts won, or with a dog', () => {
    const starts = Array.from({ length: 200 }, (_, seed) => now(matchOf('classic', { cats: 2 }, `${seed}`)));
    expect(starts.filter(({ cats, dog }) => herded(cats) || dog !== null)).toEqual([]);
  });

  test('a walking dog starts anywhere, then stays or takes one step', () => {
    const match = matchOf('classic', { walk: true });
    expect([0, 10, 9, 1, 9].map((square) => match.play(square))).toEqual([false, false, true, false, true]);
    expect(now(match).legal).toEqual([5, 6, 8, 9]);
  });

  test('remembers only its latest turns', () => {
    const match = matchOf('classic');
    match.playAll([...Array(TURNS_REMEMBERED).fill(5), 7]);
    expect(now(match).history).toHaveLength(TURNS_REMEMBERED);
    expect(now(match).history.at(-1)).toMatchObject({ dog: 5, choice: 7 });
  });
});

describe('words', () => {
  test('the tally leaves out what no cat did', () => {
    const moves = ['joined', 'fled', 'cornered', 'fled', 'startled', 'startled'].map((reason) => ({ reason }));
    expect(tally(moves)).toBe('2 cats were startled, 2 cats fled, 1 cat stayed at the wall, 1 cat joined the dog');
  });

  test.each([
    [0, 'no chance'],
    [1, 'certain'],
    [0.75, '75%'],
    [0.25, '1 in 4'],
    [0.12963, '1 in 7.7'],
    [0.00097658, '1 in 1,024'],
    [6 ** -10, '1 in 60 million'],
    [6 ** -99, '1 in 1.1 × 10^77'],
  ])('a chance of %d is %s', (chance, words) => expect(oddsInWords(chance)).toBe(words));

  test.each([
    [9.84, '9.8'],
    [112.5159, '113'],
    [3_078_859, '3.1 million'],
    [999_000_000, '1 billion'],
  ])('%d is roughly %s', (value, words) => expect(roughly(value)).toBe(words));

  test.each([
    [' 4\r', { kind: 'square', square: 4 }],
    ['10', { kind: 'exit' }],
    ['9'.repeat(400), { kind: 'exit' }],
    ['9', { kind: 'refused', why: 'The dog walks one step at most: to 1, 2, 4 or 5.' }],
    ...['', '0', '-1', '1.5', '1e3', '0x10', '1 2'].map((text) => [
      text,
      { kind: 'refused', why: 'Type a square from 1 to 9, or a higher number to exit.' },
    ]),
  ])('typed number %#', (text, typed) => {
    expect(parseTypedNumber(text, { size: 3, legal: [1, 2, 4, 5] })).toEqual(typed);
  });
});
