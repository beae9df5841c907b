import { expect, test } from 'vitest';
import { Board } from '../../../../source/games/cats/engine/board.js';
import { moveOn, ROLLS } from '../../../../source/games/cats/engine/move-rule.js';
import { NO_THINGS, Yard } from '../../../../source/games/cats/engine/puzzle/things.js';

test.each([3, 5])('on a bare board of size %i a puzzle has the rule of Classic, with the lowest choice', (size) => {
  const board = new Board(size);
  const cases = board.squares.flatMap((cat) => board.squares.flatMap((dog) => ROLLS.map((roll) => [cat, dog, roll])));
  const yard = new Yard(board);
  expect(cases.map((each) => yard.move(0, ...each))).toEqual(
    cases.map((each) => moveOn(board, ...each, (squares) => Math.min(...squares))),
  );
});

// 7 8 9
// 4 5 6
// 1 2 3
test.each([
  ['a fence stops a fleeing cat', { fences: [[4, 5]] }, 5, 6, 1, 5, 'fenced'],
  ['nor does it slip past the end', { fences: [[4, 5]] }, 5, 9, 1, 5, 'fenced'],
  ['but it runs along a fence', { fences: [[4, 5]] }, 5, 8, 1, 2, 'fled'],
  ['a 6 leaps one', { fences: [[4, 5]] }, 5, 4, 6, 4, 'joined'],
  ['a choice is of the open squares', { fences: [[4, 5]] }, 5, 5, 1, 2, 'startled'],
  [
    'a cat fenced in stays',
    {
      fences: [
        [1, 2],
        [1, 4],
      ],
    },
    1,
    1,
    1,
    1,
    'fenced',
  ],
  ['a pond stops a fleeing cat', { ponds: [1] }, 5, 9, 2, 5, 'wet'],
  ['and a 6', { ponds: [1] }, 5, 1, 6, 5, 'wet'],
  ['and is left out of a choice', { ponds: [6] }, 5, 9, 4, 8, 'beside'],
  ['a box holds a cat against a 6', { boxes: [5] }, 5, 9, 6, 5, 'boxed'],
  ['until the dog lands on it', { boxes: [5] }, 5, 5, 6, 1, 'startled'],
  ['a flap leads to the other', { flaps: [1, 8] }, 5, 9, 1, 8, 'fled'],
  ['after a 6 as well', { flaps: [1, 8] }, 5, 8, 6, 1, 'joined'],
  ['a cat that stays on one stays', { flaps: [1, 8] }, 1, 9, 1, 1, 'cornered'],
  ['a contrary cat comes on a 1', { contrary: [0] }, 5, 9, 1, 6, 'beside'],
  ['flees on a 5', { contrary: [0] }, 5, 9, 5, 1, 'fled'],
  ['and joins on a 6', { contrary: [0] }, 5, 9, 6, 9, 'joined'],
  ['another cat is not contrary for it', { contrary: [1] }, 5, 9, 1, 1, 'fled'],
])('%s', (_, things, from, dog, roll, to, reason) => {
  expect(new Yard(new Board(3), { ...NO_THINGS, ...things }).move(0, from, dog, roll)).toMatchObject({ to, reason });
});
