import { describe, expect, test } from 'vitest';
import { Board } from '../../../../source/games/cats/engine/board.js';
import { hintInWords, reviewInWords } from '../../../../source/games/cats/engine/coach/coach-words.js';
import { expectedLength, lengthInWords } from '../../../../source/games/cats/engine/coach/length.js';
import { loadCoach } from '../../../../source/games/cats/engine/coach/load-coach.js';
import { preview } from '../../../../source/games/cats/engine/coach/preview.js';
import { landings } from '../../../../source/games/cats/engine/move-rule.js';
import { NextTurn } from '../../../../source/games/cats/engine/solver/next-turn.js';
import { Random } from '../../../../source/kit/rules/random.js';
import { matchOf, now, placed, playOut } from './positions.js';

const setupOf = (cats, size = 3, walk = false) => ({ cats, size, walk });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe('advice', () => {
  test('names the best square with honest odds, and shades the rest', async () => {
    const advice = (await loadCoach('classic', setupOf(10))).advise(placed('classic', [...'1111155555'].map(Number)));
    expect(hintInWords('classic', advice)).toBe('Best is 9: 1 in 1,024 to win now, about 3.1 million turns to go.');
    const bestFirst = advice.ratings.toSorted((a, b) => b.merit - a.merit);
    expect(bestFirst.map(({ square }) => square)).toEqual([9, 5, 1, 6, 8, 3, 7, 2, 4]);
    expect(bestFirst.at(-1).merit).toBe(0);
  });

  test.each([
    ['classic', setupOf(10, 3, true), 'exact'],
    ['classic', setupOf(11), 'estimating'],
    ['classic', setupOf(99, 9), 'estimating'],
    ['clowder', setupOf(99), 'exact'],
    ['clowder', setupOf(99, 9, true), 'estimating'],
  ])('in %s %j it rates each legal square, and is %s', async (mode, setup, kind) => {
    const match = matchOf(mode, setup);
    match.play(1);
    const advice = (await loadCoach(mode, setup)).advise(now(match));
    expect(advice.basis.kind).toBe(kind);
    expect(hintInWords(mode, advice).includes('The coach is estimating the turns left')).toBe(kind === 'estimating');
    expect(advice.ratings.map(({ square }) => square)).toEqual(now(match).legal);
    expect(advice.ratings.some(({ merit }) => merit < 1)).toBe(true);
    for (const { expectedTurns } of advice.ratings) {
      expect(expectedTurns).toBeGreaterThanOrEqual(advice.best.expectedTurns);
      expect(expectedTurns).toBeLessThan(Number.POSITIVE_INFINITY);
    }
  });

  test('where it estimates, following it takes about the length promised, and beats random play', async () => {
    const setup = setupOf(10, 5);
    const coach = await loadCoach('clowder', setup);
    const random = new Random('dog', 'test');
    const length = (choose) =>
      mean(Array.from({ length: 150 }, (_, seed) => playOut(matchOf('clowder', setup, `${seed}`), choose).turn));
    const coached = length((snapshot) => coach.advise(snapshot).best.square);
    expect(Math.abs(coached / expectedLength('clowder', setup).turns - 1)).toBeLessThan(0.15);
    expect(coached).toBeLessThan(0.7 * length(({ legal }) => random.pick(legal)));
  });
});

test.each(['classic', 'clowder'])('every setup of %s has a length, and more cats take longer', (mode) => {
  for (let size = 3; size <= 9; size++) {
    for (const walk of [false, true]) {
      const turns = Array.from({ length: 98 }, (_, more) => expectedLength(mode, setupOf(2 + more, size, walk)).turns);
      expect(turns.every((length, index) => Number.isFinite(length) && length > (turns[index - 1] ?? 1))).toBe(true);
    }
  }
});

test.each([4, 5, 9])('the short cut for cats far apart agrees with the move rule on a board of size %i', (size) => {
  const board = new Board(size);
  const next = new NextTurn(board, 'classic');
  const chance = (cat, dog, onto) => landings(board, cat, dog).find(({ square }) => square === onto)?.chance ?? 0;
  for (const dog of board.squares) {
    const gaps = board.squares.map((cat) => {
      const meetings = landings(board, size + 1, dog).map((each) => each.chance * chance(cat, dog, each.square));
      return Math.abs(next.winChance([size + 1, cat], dog) - meetings.reduce((sum, each) => sum + each));
    });
    expect(Math.max(...gaps)).toBeLessThan(1e-15);
  }
});

test('a length says when it is an estimate', () => {
  expect(lengthInWords(expectedLength('clowder', setupOf(10)))).toBe('9.8 turns with best play');
  expect(lengthInWords(expectedLength('classic', setupOf(11)))).toBe('roughly 17 million turns (an estimate)');
});

test('the preview knows that Clowder cats move as one', () => {
  const onOne = (mode) => preview(placed(mode, [1, 1, 5]), 9)[0];
  expect(onOne('classic')).toEqual({ square: 1, cats: 1.5, chance: 7 / 8 });
  expect(onOne('clowder')).toEqual({ square: 1, cats: 1.5, chance: 3 / 4 });
  expect(preview(placed('classic', [1, 1, 5]), 9).map(({ square }) => square)).toEqual([1, 5, 6, 8, 9]);
});

describe('a review', () => {
  test('finds no fault in best play', async () => {
    const coach = await loadCoach('clowder', setupOf(10));
    const end = playOut(matchOf('clowder'), (snapshot) => coach.advise(snapshot).best.square);
    const review = coach.review(end);
    expect(review.lostByChoice).toBe(0);
    expect(review.expectedTurns + review.lostByLuck).toBeCloseTo(end.turn, 9);
    expect(reviewInWords('clowder', review)[0]).toBe(`Skill: ${end.turn} of ${end.turn} moves matched the coach.`);
  });

  test('of a long game on a large board covers its latest turns, and says that it estimates', async () => {
    const match = matchOf('classic', { cats: 99, size: 9 });
    match.playAll(Array(40).fill(41));
    const review = (await loadCoach('classic', match.setup)).review(now(match));
    expect(review.turns.at(-1).turn).toBe(40);
    expect(reviewInWords('classic', review).join(' ')).toMatch(
      /of your last \d+ moves.*from turn \d+\. These are estimates/,
    );
  });
});
