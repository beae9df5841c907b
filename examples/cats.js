// A Herding Cats bot: it puts the dog where the cats, if they all fled, would end on the fewest squares.
// npx arcade-tui bot cats/clowder --run "node cats.js" --games 200
import { createInterface } from 'node:readline';

/** Where a cat goes on a roll of 1 to 3: a step straight away from the dog, unless a wall is in the way. */
function flee(cat, dog, size) {
  const [column, row] = [(square) => (square - 1) % size, (square) => Math.floor((square - 1) / size)];
  const [x, y] = [column, row].map((axis) => axis(cat) + Math.sign(axis(cat) - axis(dog)));
  return x >= 0 && x < size && y >= 0 && y < size ? y * size + x + 1 : cat;
}

function squareFor({ cats, legal, size }) {
  // A cat that the dog lands on jumps anywhere, which is worse than one more square.
  const spread = (dog) => new Set(cats.map((cat) => flee(cat, dog, size))).size + (cats.includes(dog) ? 1.5 : 0);
  return legal.reduce((best, dog) => (spread(dog) < spread(best) ? dog : best));
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.type === 'state') console.log(JSON.stringify({ square: squareFor(message.state) }));
});
