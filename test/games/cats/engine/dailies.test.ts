import { describe, expect, test } from 'vitest';
import { Reasoner } from '../../../../.scripts/cats/reasoner.js';
import { puzzle } from '../../../../source/games/cats/engine/modes.js';
import { herded } from '../../../../source/games/cats/engine/move-rule.js';
import { DAILIES, FIRST_LISTED_DAY } from '../../../../source/games/cats/engine/puzzle/course/daily.js';
import { dealtDailies } from '../../../../source/games/cats/engine/puzzle/dealing/dealt-dailies.js';
import { winsBy, yardOf } from '../../../../source/games/cats/engine/puzzle/puzzle.js';
import { dailyOf } from '../../../../source/games/cats/engine/puzzle/result.js';
import { Search } from '../../../../source/games/cats/engine/puzzle/search.js';
import { parseCode } from '../../../../source/games/cats/engine/puzzle/written/code.js';
import { parsePuzzle } from '../../../../source/games/cats/engine/puzzle/written/puzzle-file.js';
import { CATS_MODES } from '../../../../source/games/cats/published/modes.js';
import { dailyStart } from '../../../../source/games/cats/starts.js';
import { verifyReplay } from '../../../../source/kit/rules/replay/replay.js';
import { parseReplay } from '../../../../source/kit/rules/replay/replay-file.js';
import { DAY_MS, dayAt } from '../../../../source/kit/rules/seed.js';
import { finish } from '../../../../source/kit/rules/work.js';
import { now } from './positions.js';
import released from './released-dailies.json' with { type: 'json' };

const dealtOn = (day, daily) => finish(puzzle.deal(dailyStart(day, daily).seed, dailyStart(day, daily).setup));
const listedDay = (index) => dayAt(Date.parse(FIRST_LISTED_DAY) + index * DAY_MS);
const casesOf = (dealt, par) =>
  new Reasoner(new Search(yardOf(dealt), false)).casesOpen(dealt.cats, dealt.rolls.slice(0, par));

/** How each line of at most so many turns wins, found by trying them all. */
function winsOf(dealt, turns) {
  const search = new Search(yardOf(dealt), false);
  const wins = [];
  const tryAll = (cats, turn) => {
    for (const dog of search.board.squares) {
      const rolls = dealt.rolls[turn];
      if (search.wins(cats, dog, rolls)) {
        wins.push({ turns: turn + 1, meeting: search.after(cats, dog, rolls)[0], pounce: cats.includes(dog) });
      } else if (turn + 1 < turns) tryAll(search.after(cats, dog, rolls), turn + 1);
    }
  };
  tryAll(dealt.cats, 0);
  return wins;
}

describe.each([
  ['easy', 2, 3],
  ['medium', 3, 4],
  ['hard', 3, 6],
])('the listed %s dailies', (daily, par, cases) => {
  const codes = dealtDailies(daily);
  const puzzles = codes.map(parseCode);
  const wins = puzzles.map((dealt) => winsOf(dealt, par));

  test(`all differ, and have par ${par} and one meeting place`, () => {
    expect(new Set(codes).size).toBe(codes.length);
    for (const each of wins) {
      expect(new Set(each.map(({ turns, meeting }) => `${turns} ${meeting}`))).toEqual(
        new Set([`${par} ${each[0].meeting}`]),
      );
    }
  });

  test('in any 60 days meet on one square at most 14 times, and can end on a cat at most 32 times', () => {
    for (let first = 0; first < wins.length; first++) {
      const days = Array.from({ length: 60 }, (_, index) => wins[(first + index) % wins.length]);
      const sharing = ([{ meeting }]) => days.filter(([other]) => other.meeting === meeting).length;
      expect(Math.max(...days.map(sharing))).toBeLessThanOrEqual(14);
      expect(days.filter((each) => each.some(({ pounce }) => pounce)).length).toBeLessThanOrEqual(32);
    }
  });

  test('never fall to one square played again and again, even with the spare turns', () => {
    const falls = (dealt) =>
      yardOf(dealt).board.squares.some((square) =>
        winsBy(
          dealt,
          dealt.rolls.map(() => square),
        ),
      );
    expect(puzzles.filter(falls)).toEqual([]);
  });

  test(`can be worked out backwards, with at most ${cases} cases open`, () => {
    const open = puzzles.map((dealt) => casesOf(dealt, par));
    expect(Math.max(...open.flat())).toBeLessThanOrEqual(cases);
    expect(new Set(open.map((counts) => counts.at(-1)))).toEqual(new Set([1]));
  });

  test('are dealt in their order, and again when the list ends', () => {
    const dealt = [0, 1, codes.length - 1, codes.length].map((index) => dealtOn(listedDay(index), daily));
    expect(dealt.map(({ deal }) => deal)).toEqual([codes[0], codes[1], codes.at(-1), codes[0]]);
    expect(dailyOf(dailyStart(listedDay(0), daily).seed, puzzle.parseSetup(dealt[0]))).toEqual({
      day: listedDay(0),
      daily,
    });
  });
});

describe('the reasoning', () => {
  test('keeps a case for each way to end, and drops those that a cat cannot reach', () => {
    // Only a pounce on 2 sends that cat to the corner that the other is held in.
    const { puzzle: corner } = parsePuzzle('cat 1 rolls 1\ncat 2 rolls 6', 'corner');
    const { puzzle: apart } = parsePuzzle('cat 1 rolls 1\ncat 9 rolls 1', 'apart');
    expect([casesOf(corner, 1), casesOf(apart, 1)]).toEqual([[1], [0]]);
  });

  test('finds that the bare dailies, which came before the list, need search', () => {
    for (const [, { deal, par }] of Object.values(released.deals)) {
      expect(Math.max(...casesOf(parseCode(deal), par))).toBeGreaterThan(6);
    }
  });
});

// The file was written by release 0.1.0. Its replays include days of 2027, and some that hold only a seed.
describe('what the release dealt', () => {
  test.each(Object.entries(released.deals))('for %s is dealt still', (day, deals) => {
    expect(DAILIES.map((daily) => dealtOn(day, daily))).toEqual(deals);
  });

  test('is won still by the moves that won it', () => {
    const ends = released.replays.map((text) => now(verifyReplay(parseReplay(text), [puzzle])));
    expect(ends.map(({ cats }) => herded(cats))).toEqual(Array(8).fill(true));
  });
});

test("a day's seed gives its medium puzzle, unless the setup is another", () => {
  const chosen = (options) => CATS_MODES.puzzle.choose({ seed: 'daily-2027-01-05', ...options }, {}).setup;
  expect([chosen({}), chosen({ cats: 3 })]).toEqual([
    dailyStart('2027-01-05', 'medium').setup,
    { cats: 3, size: 3, walk: false },
  ]);
});
