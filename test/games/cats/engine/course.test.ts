import { describe, expect, test } from 'vitest';
import { SETTINGS, storyOf, TWISTS } from '../../../../.scripts/cats/twists.js';
import { dealtReplay } from '../../../../source/arcade/app/play/dealt.js';
import { hintSteps } from '../../../../source/games/cats/engine/coach/hint-steps.js';
import { loadCoach } from '../../../../source/games/cats/engine/coach/load-coach.js';
import { foresee } from '../../../../source/games/cats/engine/coach/preview.js';
import { puzzle } from '../../../../source/games/cats/engine/modes.js';
import { codes } from '../../../../source/games/cats/engine/puzzle/course/chapters.generated.js';
import { CHAPTER_LEVELS, CHAPTERS } from '../../../../source/games/cats/engine/puzzle/course/chapters.js';
import { COURSE_LEVELS, levelAfter } from '../../../../source/games/cats/engine/puzzle/course/course.js';
import { latestDays } from '../../../../source/games/cats/engine/puzzle/course/daily.js';
import { lessonAt } from '../../../../source/games/cats/engine/puzzle/course/lessons.js';
import { solve, winsBy } from '../../../../source/games/cats/engine/puzzle/puzzle.js';
import { ideasIn, without } from '../../../../source/games/cats/engine/puzzle/things.js';
import { parseCode } from '../../../../source/games/cats/engine/puzzle/written/code.js';
import { cats } from '../../../../source/games/cats/index.js';
import { dailyStart } from '../../../../source/games/cats/starts.js';
import { Match } from '../../../../source/kit/rules/match.js';
import { replayOf, verifyReplay } from '../../../../source/kit/rules/replay/replay.js';
import { makeReplay, parseReplay } from '../../../../source/kit/rules/replay/replay-file.js';
import { habitInWords } from '../../../../source/kit/rules/text/habit.js';
import { finish } from '../../../../source/kit/rules/work.js';
import { goldenOf } from '../../../support/played.js';
import { allWins, lineOf, matchOf, now, puzzleOf } from './positions.js';

/** Tries every line up to par, and takes each kind of thing away in turn. */
function expectProved(match, par, ideas) {
  const dealt = puzzleOf(match);
  const wins = allWins(dealt, par);
  expect([now(match).puzzle.par, wins.map((line) => line.length)]).toEqual([par, [par]]);
  expect(ideasIn(dealt.things)).toHaveLength(ideas);
  for (const idea of ideasIn(dealt.things)) {
    expect(winsBy({ ...dealt, things: without(dealt.things, idea) }, wins[0]), idea).toBe(false);
  }
}

describe.each(CHAPTER_LEVELS)('$id', ({ id, par, ideas }) => {
  test('has one solution at par, none shorter, and needs each idea that it teaches', () => {
    const match = matchOf('puzzle', { level: id });
    expect(ideasIn(now(match).puzzle.things).toSorted()).toEqual([...new Set(ideas)].sort());
    expectProved(match, par, new Set(ideas).size);
  });

  test('is won at par by its hints, each step of which comes true, as does the preview', async () => {
    const match = matchOf('puzzle', { level: id });
    const coach = await loadCoach('puzzle', match.setup);
    const meetings = new Set();
    while (!match.store.getState().outcome) {
      const [nudge, step, { move }] = hintSteps(now(match), coach.advise(now(match)), (cat) => `#${cat}`);
      const [, cat, to] = /#(\d) \D+(\d+)/.exec(step.words);
      const foreseen = foresee(now(match), move);
      expect([nudge.move, step.move]).toEqual([undefined, undefined]);
      meetings.add(nudge.meeting);
      match.play(move);
      expect([now(match).moves, now(match).cats[cat]]).toEqual([foreseen, Number(to)]);
    }
    expect([match.store.getState().outcome.score, [...meetings]]).toEqual([0, [now(match).cats[0]]]);
  });
});

describe.each(CHAPTERS)('the last two levels of $title', ({ id }) => {
  const solved = (number) => {
    const dealt = parseCode(codes[`${id}-${number}`]);
    return { puzzle: dealt, ...finish(solve(dealt)) };
  };

  test.each([9, 10])('%i shows its twist, and is harder to hit on than the first eight', (number) => {
    const level = solved(number);
    const story = storyOf(level);
    const [suits, shows] = [SETTINGS, TWISTS].map((twists) => twists[`${id}-${number}`]);
    expect(suits?.(story.things, story.line, story.meeting) ?? shows(story)).toBe(true);
    expect(level.byLuck).toBeLessThan(Math.min(...[1, 2, 3, 4, 5, 6, 7, 8].map((each) => solved(each).byLuck)));
  });
});

test('every level of the course has a name of its own, and an idea', () => {
  const lessons = COURSE_LEVELS.map(lessonAt);
  expect(new Set(lessons.map(([name]) => name)).size).toBe(COURSE_LEVELS.length);
  expect(lessons.filter(([name, idea]) => name.length > 23 || !idea)).toEqual([]);
});

// Stars and score tables go by a level's name.
test('the chapters hold what they always have', () => expect(codes).toMatchSnapshot());

test('the next level leads through the whole course, and on to the endless ones', () => {
  expect(COURSE_LEVELS.map(levelAfter)).toEqual([...COURSE_LEVELS.slice(1), 33]);
  expect([5, 'garden-10', 33, 999_999].map(levelAfter)).toEqual(['fences-1', 6, 34, undefined]);
});

describe('the daily puzzles', () => {
  const daily = (day, which) => {
    const { seed, setup } = dailyStart(day, which);
    return new Match(puzzle, seed, finish(puzzle.deal(seed, setup)));
  };
  const days = latestDays(Date.parse('2026-03-14'), 4);

  test.each(days)('of %s are proved as the chapters are', (day) => {
    expectProved(daily(day, 'easy'), 2, 1);
    expectProved(daily(day, 'hard'), 3, 2);
  });

  test('are the same for everyone, whatever the version', () => {
    expect(['easy', 'medium', 'hard'].map((which) => daily(days[0], which).setup)).toMatchSnapshot();
  });

  test('are stored whole, and so need neither their seed nor the generator', () => {
    const match = daily(days[0], 'hard');
    match.playAll(lineOf(match));
    const replay = parseReplay(makeReplay({ ...replayOf(match), seed: 'another' }));
    expect(now(verifyReplay(replay, [puzzle]))).toEqual(now(match));
  });

  test.each([
    ['00:00:00', 'Next in 24 h 0 min.'],
    ['21:30:59', 'Next in 2 h 30 min.'],
    ['23:59:59', 'Next in 1 min.'],
  ])('count down from %s UTC', (time, words) => {
    expect(habitInWords(1, Date.parse(`2026-03-14T${time}Z`))).toEqual(['Streak: 1 day.', words]);
  });
});

test('a replay with only a seed is dealt in slices, and plays as it always did', () => {
  const golden = goldenOf(puzzle);
  const work = dealtReplay(golden, [cats]);
  expect([golden.setup.deal, work.next().done]).toEqual([undefined, false]);
  const dealt = finish(work);
  expect(puzzle.deal('any other', dealt.setup).next().done).toBe(true);
  expect(now(verifyReplay(dealt, [puzzle]))).toEqual(now(verifyReplay(golden, [puzzle])));
});
