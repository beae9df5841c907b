import { describe, expect, test } from 'vitest';
import { hintInWords } from '../../../../source/games/cats/engine/coach/coach-words.js';
import { loadCoach } from '../../../../source/games/cats/engine/coach/load-coach.js';
import { puzzle } from '../../../../source/games/cats/engine/modes.js';
import {
  LADDER_LENGTH,
  levelOfSeed,
  levelSeed,
  rungSetup,
} from '../../../../source/games/cats/engine/puzzle/course/ladder.js';
import { generatePuzzle, STUMBLE } from '../../../../source/games/cats/engine/puzzle/dealing/generate.js';
import { gradeOf } from '../../../../source/games/cats/engine/puzzle/puzzle.js';
import { RESTART, UNDO } from '../../../../source/games/cats/engine/puzzle/puzzle-engine.js';
import { puzzleCommand, shareLines, starRow } from '../../../../source/games/cats/engine/puzzle/result.js';
import { NO_THINGS } from '../../../../source/games/cats/engine/puzzle/things.js';
import { dailySeed } from '../../../../source/kit/rules/seed.js';
import { finish } from '../../../../source/kit/rules/work.js';
import { allWins, lineOf, matchOf, now, playOut, puzzleOf } from './positions.js';

const LEVELS = Array.from({ length: LADDER_LENGTH + 4 }, (_, index) => index + 1);

describe('the ladder', () => {
  const puzzles = LEVELS.map((level) => finish(generatePuzzle('', rungSetup(level))));

  test.each(LEVELS)('level %i has the par and the solutions that trying every line finds', (level) => {
    const dealt = puzzles[level - 1];
    const wins = allWins({ ...rungSetup(level), ...dealt, things: NO_THINGS }, dealt.line.length);
    expect(wins.filter((line) => line.length < dealt.line.length)).toEqual([]);
    expect(wins).toHaveLength(dealt.ways);
    expect(wins).toContainEqual(dealt.line);
    if (level > 4) expect(dealt.stumbled).toBeLessThanOrEqual(STUMBLE.most);
  });

  test('climbs through the grades without a step back', () => {
    const order = ['easy', 'medium', 'hard', 'fiendish'];
    const grades = puzzles.slice(0, LADDER_LENGTH).map(({ byLuck }) => order.indexOf(gradeOf(byLuck)));
    expect(grades).toEqual(grades.toSorted());
    expect(new Set(grades).size).toBe(order.length);
    expect(grades.length).toBeGreaterThanOrEqual(30);
  });

  test.each([
    [1, 'fled', 'steps straight away'],
    [2, 'beside', 'beside the dog'],
    [3, 'startled', 'Put the dog on a cat'],
    [4, 'joined', 'On jump'],
    ['fences-5', 'closer', 'one step closer'],
  ])('level %s is solved by a cat that %s, and says so', (level, reason, lesson) => {
    const match = matchOf('puzzle', { level });
    expect(now(match).puzzle.lesson).toContain(lesson);
    const moves = lineOf(match).flatMap((dog) => (match.play(dog) ? now(match).moves : []));
    expect(moves.map((move) => move.reason)).toContain(reason);
  });

  test('level 8 says that the dog may stay, which it must, and level 11 that it walks, which matters there', () => {
    const [eight, eleven] = [8, 11].map((level) => matchOf('puzzle', { level }));
    expect([now(eight).puzzle.lesson, allWins(puzzleOf(eight), 2)]).toEqual([
      expect.stringContaining('need not move'),
      [[6, 6]],
    ]);
    expect(now(eleven).puzzle.lesson).toContain('the dog walks');
    expect(allWins({ ...puzzleOf(eleven), walk: false }, 3).length).toBeGreaterThan(
      allWins(puzzleOf(eleven), 3).length,
    );
  });

  test('a level is one puzzle with one score table, whatever the seed and flags', () => {
    const match = matchOf('puzzle', { level: 7, size: 9 }, 'other');
    expect(now(match)).toEqual(now(matchOf('puzzle', { level: 7 }, levelSeed(7))));
    expect(puzzle.ranking.table(match.setup)).toBe('Level 7');
    expect(['level-7', 'level-0', 'level-07', 'level-9999999'].map(levelOfSeed)).toEqual([7, null, null, null]);
  });

  // Stored replays and scores rest on these deals. If they change, so must the game's rules version.
  test('deals what it always has', () => {
    const shown = puzzles.map(({ cats, rolls, line }) => `${cats} | ${rolls.map((row) => row.join(''))} | ${line}`);
    expect({ rules: puzzle.rules, shown }).toMatchSnapshot();
  });
});

describe('a puzzle in play', () => {
  test('undo and restart are commands, and mark the result', () => {
    const match = matchOf('puzzle');
    const start = now(match);
    expect([match.play(UNDO), match.play(RESTART)]).toEqual([false, false]);
    match.play(1);
    const afterOne = now(match);
    match.playAll([2, UNDO]);
    expect(now(match)).toEqual({ ...afterOne, moves: [], puzzle: { ...afterOne.puzzle, trail: [true, false] } });
    match.playAll([3, RESTART]);
    expect(now(match)).toEqual({ ...start, puzzle: { ...start.puzzle, trail: [false, false, false] } });
    match.playAll(lineOf(match));
    expect(match.store.getState().outcome).toEqual({ won: true, score: 0, aids: ['undo'] });
  });

  test('when the rolls run out, the only way is back', async () => {
    const match = matchOf('puzzle');
    match.playAll(now(match).puzzle.rolls.map(() => 1));
    expect(now(match).legal).toEqual([]);
    const advice = (await loadCoach('puzzle', match.setup)).advise(now(match));
    expect(hintInWords('puzzle', advice)).toBe(`No way from here: undo ${advice.retreat} turns.`);
    expect([match.play(1), match.play(UNDO)]).toEqual([false, true]);
  });

  test.each([1, 5])('after the dog has sat on %i, a hint says the least to undo', async (square) => {
    const match = matchOf('puzzle');
    const coach = await loadCoach('puzzle', match.setup);
    match.playAll(now(match).puzzle.rolls.map(() => square));
    expect(match.store.getState().outcome).toBeNull();
    for (let left = coach.advise(now(match)).retreat; left > 0; left--) {
      expect(coach.advise(now(match))).toMatchObject({ best: null, retreat: left });
      match.play(UNDO);
    }
    expect(coach.advise(now(match)).best).not.toBeNull();
  });

  test('the review names the move that cost a turn', async () => {
    const match = matchOf('puzzle');
    const coach = await loadCoach('puzzle', match.setup);
    const { ratings, best } = coach.advise(now(match));
    const detour = ratings.find(({ expectedTurns }) => expectedTurns === best.expectedTurns + 1).square;
    match.play(detour);
    const review = coach.review(playOut(match, (snapshot) => coach.advise(snapshot).best.square));
    expect(match.store.getState().outcome.score).toBe(1);
    expect(review).toMatchObject({ expectedTurns: best.expectedTurns, lostByChoice: 1, lostByLuck: 0 });
    expect(review.turns[0]).toEqual({ turn: 1, choice: detour, best: best.square, turnsLost: 1 });
  });
});

test('stars count down from par', () => expect([0, 1, 2].map(starRow)).toEqual(['★★★', '★★☆', '★☆☆']));

test('the lines to share show the attempt and the way to the puzzle, and give no square away', () => {
  const trail = [true, false, false, true, true, true, true];
  const solved = {
    seed: dailySeed('2026-03-14'),
    setup: puzzle.parseSetup({}),
    par: 4,
    turns: 5,
    trail,
    aids: ['undo'],
  };
  expect(shareLines(solved)).toEqual(['Herding Cats medium daily 2026-03-14', '★★☆ ●○○●●●● 5 turns, par 4, with undo']);
  expect(puzzleCommand(solved.seed, solved.setup).join(' ')).toBe('cats --medium --day 2026-03-14');
});
