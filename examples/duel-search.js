// A Duel bot that looks ahead. It searches every line of play through the three turns whose rolls are on show, and
// judges where a line ends by what each cat would be worth if both dogs went after it alone.
// npx arcade-tui bot cats/duel --run "node duel-search.js" --run hard --games 200
import { createInterface } from 'node:readline';

const SIZE = 5;
const SQUARES = Array.from({ length: SIZE * SIZE }, (_, index) => index + 1);
const ROLLS = [1, 2, 3, 4, 5, 6];
const CATS_TO_WIN = 3;
const MOST_TURNS = 40;
const WIN = 100;
/** A cat that comes home a turn later is worth this much of one that comes home now. */
const DISCOUNT = 0.85;

// The rules. Seat 0 has the left column for its home, and seat 1 the right.

const column = (square) => (square - 1) % SIZE;
const row = (square) => Math.floor((square - 1) / SIZE);
const distance = (a, b) => Math.max(Math.abs(column(a) - column(b)), Math.abs(row(a) - row(b)));
const stepsFromHome = (square, seat) => (seat === 0 ? column(square) : SIZE - 1 - column(square));
const isHome = (square, seat) => stepsFromHome(square, seat) === 0;
const LAWN = SQUARES.filter((square) => !isHome(square, 0) && !isHome(square, 1));

/** A table of a function's values, indexed by square, since a search asks the same questions again and again. */
const bySquare = (find) => [undefined, ...SQUARES.map(find)];

/** `REACH[dog][rival]` is where a dog may go. */
const REACH = bySquare((dog) => bySquare((rival) => LAWN.filter((to) => distance(dog, to) <= 1 && to !== rival)));

function landing(seat, dog, cat, roll) {
  if (!LAWN.includes(cat)) return cat;
  const around = SQUARES.filter((square) => distance(square, cat) === 1);
  const homeward = (squares) => squares.reduce((a, b) => (stepsFromHome(b, seat) < stepsFromHome(a, seat) ? b : a));
  if (cat === dog) return homeward(around);
  if (roll === 6) return dog;
  if (roll >= 4) return homeward(around.filter((to) => distance(to, dog) === Math.max(1, distance(cat, dog) - 1)));
  const [x, y] = [column, row].map((axis) => axis(cat) + Math.sign(axis(cat) - axis(dog)));
  return y >= 0 && y < SIZE ? y * SIZE + x + 1 : cat;
}

/** `LANDINGS[seat][dog][cat][roll - 1]` is where a cat goes after that seat's dog has moved. */
const LANDINGS = [0, 1].map((seat) =>
  bySquare((dog) => bySquare((cat) => ROLLS.map((roll) => landing(seat, dog, cat, roll)))),
);

// The judgement. `worth[seat][dog][rival][cat]` is what one cat is worth to the seat that is to move, from -1 to 1.

function worthsOneTurnEarlier(worth) {
  const ofCat = (seat, dog, rival, cat) => {
    if (!LAWN.includes(cat)) return isHome(cat, seat) ? 1 : -1;
    if (!worth || !LAWN.includes(dog) || !LAWN.includes(rival)) return 0;
    const afterMove = (to) => LANDINGS[seat][to][cat].reduce((sum, next) => sum - worth[1 - seat][rival][to][next], 0);
    return (DISCOUNT * Math.max(...REACH[dog][rival].map(afterMove))) / ROLLS.length;
  };
  return [0, 1].map((seat) => bySquare((dog) => bySquare((rival) => bySquare((cat) => ofCat(seat, dog, rival, cat)))));
}

let worth = null;
for (let turns = 0; turns < 6; turns++) worth = worthsOneTurnEarlier(worth);

// The search, by negamax: a position is worth to one dog the opposite of what it is worth to the other.

/** What moving to a square is worth to the seat that is to move. */
function worthOfMove({ seat, rivalDog, cats, rolls, turn }, square) {
  const [now, ...later] = rolls;
  const landed = cats.map((cat, index) => LANDINGS[seat][square][cat][now[index] - 1]);
  const [own, theirs] = [seat, 1 - seat].map((each) => landed.filter((cat) => isHome(cat, each)).length);
  if (Math.max(own, theirs) >= CATS_TO_WIN || turn + 1 === MOST_TURNS) return Math.sign(own - theirs) * WIN;
  if (later.length === 0) return landed.reduce((sum, cat) => sum - worth[1 - seat][rivalDog][square][cat], 0);
  const next = { seat: 1 - seat, rivalDog: square, cats: landed, rolls: later, turn: turn + 1 };
  return -Math.max(...REACH[rivalDog][square].map((reply) => worthOfMove(next, reply)));
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const { type, state } = JSON.parse(line);
  if (type !== 'state') return;
  const worths = state.legal.map((square) => worthOfMove(state, square));
  const best = Math.max(...worths);
  console.log(JSON.stringify({ square: state.legal[worths.indexOf(best)] }));
});
