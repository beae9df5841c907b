// Compares things that a puzzle's board might have, on the keypad: `npx tsx .scripts/measure-things.ts`.

import { KEYPAD, type Square } from '../source/games/cats/engine/board.js';
import { herded, ROLLS, type Roll } from '../source/games/cats/engine/move-rule.js';
import { scatter } from '../source/games/cats/engine/puzzle/dealing/compose.js';
import { Search } from '../source/games/cats/engine/puzzle/search.js';
import { type Idea, NO_THINGS, Yard } from '../source/games/cats/engine/puzzle/things.js';
import { Random } from '../source/kit/rules/random.js';
import { finish } from '../source/kit/rules/work.js';

const [DEALS, CATS, TURNS] = [2000, 4, 4];
const random = new Random('things', 'measure');
const bare = new Yard(KEYPAD);

/** Where a cat goes, given where it would have gone on a bare board. */
type Twist = (move: { cat: number; from: Square; to: Square; dog: Square; roll: Roll }) => Square;

/** A rule that the game does not have. The first cat is called contrary only so that the search keeps its moves apart. */
class Twisted extends Yard {
  constructor(private readonly twist: Twist) {
    super(KEYPAD, { ...NO_THINGS, contrary: [0] });
  }

  override move(cat: number, from: Square, dog: Square, roll: Roll) {
    const move = bare.move(cat, from, dog, roll);
    return { ...move, to: this.twist({ cat, from, to: move.to, dog, roll }) };
  }
}

const kept =
  (...ideas: Idea[]) =>
  () =>
    new Yard(KEYPAD, scatter(random, KEYPAD, { ideas, cats: CATS }));
const habit = (twist: Twist) => () => new Twisted((move) => (move.cat === 0 ? twist(move) : move.to));
const placed = (twist: (square: Square) => Twist) => () => new Twisted(twist(random.pick(KEYPAD.squares)));

const CANDIDATES: Record<string, () => Yard> = {
  nothing: kept(),
  'a contrary cat': kept('contrary'),
  'two fences': kept('fences', 'fences'),
  flaps: kept('flaps'),
  'a pond': kept('ponds'),
  'a box': kept('boxes'),
  'a treat, which draws every cat next to it': placed(
    (treat) =>
      ({ from, to, dog }) =>
        from !== dog && KEYPAD.distance(from, treat) === 1 ? treat : to,
  ),
  'ice, on which a cat slides one square further': placed(
    (ice) =>
      ({ from, to }) =>
        to === ice && KEYPAD.distance(from, to) === 1 ? (KEYPAD.awayFrom(from, to) ?? to) : to,
  ),
  'a cat that sleeps unless the dog is next to it': habit(({ from, to, dog }) =>
    KEYPAD.distance(from, dog) > 1 ? from : to,
  ),
  'a cat that chooses the highest square': habit(({ from, to, dog, roll }) => {
    if (from === dog) return Math.max(...KEYPAD.neighbours(from));
    return roll === 4 || roll === 5 ? Math.max(...KEYPAD.towards(dog, from)) : to;
  }),
};

console.log('| on the board | par 2 to 4 | with one shortest solution | which needs the thing |\n|---|---|---|---|');
const plain = new Search(bare, false);
for (const [name, yardOf] of Object.entries(CANDIDATES)) {
  let [short, single, needed] = [0, 0, 0];
  for (let deal = 0; deal < DEALS; deal++) {
    const yard = yardOf();
    const dry = KEYPAD.squares.filter((square) => !yard.things.ponds.includes(square));
    const cats = Array.from({ length: CATS }, () => random.pick(dry));
    const rolls = Array.from({ length: TURNS }, () => cats.map(() => random.pick(ROLLS)));
    const found = finish(new Search(yard, false).shortest({ cats, dog: null }, rolls, Infinity));
    if (herded(cats) || found.kind !== 'solved' || found.line.length < 2) continue;
    short++;
    if (found.ways > 1) continue;
    single++;
    if (!herded(found.line.reduce((from, dog, turn) => plain.after(from, dog, rolls[turn] ?? []), cats))) needed++;
  }
  console.log(
    `| ${name} | ${[short, single, needed].map((count) => `${((100 * count) / DEALS).toFixed(1)}%`).join(' | ')} |`,
  );
}
