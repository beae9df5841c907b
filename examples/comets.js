// A Comets bot: it turns to lead the nearest comet, and fires once it is lined up.
// npx arcade-tui bot comets/arcade --run "node comets.js" --watch
import { createInterface } from 'node:readline';

let rules;

/** The shortest way across an axis that wraps. */
const gap = (from, to, size) => to - from - size * Math.round((to - from) / size);

const rangeOf = (from, to) => Math.hypot(gap(from.x, to.x, rules.field.width), gap(from.y, to.y, rules.field.height));

function keysFor({ ship, comets, offer, meteor }) {
  // Between Voyage's waves, take the first upgrade.
  if (offer) return 'A';
  // Voyage's meteors land where the ship was, so fly out of the ring.
  if (ship && meteor && rangeOf(ship, meteor) < meteor.radius) return 'U';
  if (!ship || comets.length === 0) return '';
  const targets = comets.map((comet) => {
    const x = gap(ship.x, comet.x, rules.field.width);
    const y = gap(ship.y, comet.y, rules.field.height);
    return { ...comet, x, y, range: Math.hypot(x, y) };
  });
  const { x, y, vx, vy, range } = targets.sort((a, b) => a.range - b.range)[0];
  const frames = range / rules.shot.speed;
  const aim = Math.atan2(x + (vx - ship.vx) * frames, y + (vy - ship.vy) * frames);
  const turn = gap(ship.angle, aim, 2 * Math.PI);
  if (Math.abs(turn) > 0.06) return turn > 0 ? 'L' : 'R';
  return frames < rules.shot.lifetime ? 'F' : '';
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.type === 'start') rules = message.rules;
  if (message.type === 'state') console.log(JSON.stringify({ keys: keysFor(message.state) }));
});
