// Whether any seat of Melee or Co-op has an advantage: `npx tsx .scripts/measure-seats.ts [ROUNDS]`.
import { coop } from '../source/games/comets/engine/multiplayer/coop/coop.js';
import { melee } from '../source/games/comets/engine/multiplayer/melee/melee.js';
import { seatShares } from '../test/games/comets/engine/multiplayer/bot-round.js';

const rounds = Number(process.argv[2] ?? 1000);
const percent = (share: number) => (100 * share).toFixed(1).padStart(6);

for (const game of [melee, coop]) {
  const shares = seatShares(game, rounds);
  console.log(`${game.title}, ${rounds} rounds of ${game.seats} fair bots, by seat`);
  console.log(`  points, % of the mean ${shares.map(({ points }) => percent(points)).join('')}`);
  console.log(`  top score, % of rounds${shares.map(({ tops }) => percent(tops)).join('')}`);
}
