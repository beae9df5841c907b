// How people of three kinds fare in a public Melee, against bots that pace them and against the usual mix.
// Usage: npx tsx bench/melee.ts [ROUNDS]
import { ShipBot } from '../source/games/comets/engine/multiplayer/bot.js';
import { SKILLS } from '../source/games/comets/engine/multiplayer/bot-skills.js';
import { melee } from '../source/games/comets/engine/multiplayer/melee/melee.js';
import type { SharedSnapshot } from '../source/games/comets/engine/multiplayer/snapshot.js';
import { slowAndShaky } from '../source/games/comets/engine/pilot/slow-and-shaky.js';
import { systemClock } from '../source/kit/rules/clock.js';
import { Match } from '../source/kit/rules/match.js';
import { botSource } from '../source/kit/rules/runner.js';
import { Seating } from '../source/kit/rules/seating.js';
import { median } from './row.js';

const SEEDS = Array.from({ length: Number(process.argv[2] ?? 100) }, (_, index) => `melee-${index}`);

type Pilot = (snapshot: SharedSnapshot) => number;

/** Flies the first seat as well as the autopilot flies Arcade. */
function strong(seed: string): Pilot {
  const bot = new ShipBot({ reaction: 3, reload: 20, wobble: 0, reflex: 1 }, seed);
  // The shaky pilot changes only `ship`, and the bot reads its seat's.
  return (seen) =>
    bot.choose(
      { ...seen, seats: seen.seats.map((each, seat) => (each && seat === 0 ? { ...each, ship: seen.ship } : each)) },
      0,
    );
}

function playRound(seed: string, pilot: Pilot, pacing: boolean) {
  const seating = new Seating(new Match(melee, seed, {}), systemClock, { pacing });
  const { runner } = seating;
  seating.join(null);
  seating.fill();
  runner.setSource(0, botSource({ choose: pilot }));
  while (runner.step());
  const [own, ...bots] = runner.match.store.getState().outcome?.results ?? [];
  if (!own) throw new Error(`the round of ${seed} did not end`);
  return { place: own.place, rivalry: Math.max(...bots.map(({ score }) => score)) / Math.max(1, own.score) };
}

/** Misses as often as the easy bot does. */
function clumsy(seed: string): Pilot {
  const bot = new ShipBot(SKILLS.rivals.easy, seed);
  return (snapshot) => bot.choose(snapshot, 0);
}

const PILOTS = { clumsy, 'slow and shaky': (seed: string) => slowAndShaky(seed, strong(seed)), strong };

console.log(`Melee against three bots, over ${SEEDS.length} rounds:`);
for (const pacing of [true, false]) {
  for (const [name, create] of Object.entries(PILOTS)) {
    const rounds = SEEDS.map((seed) => playRound(seed, create(seed), pacing));
    const places = [1, 2, 3, 4].map((place) => rounds.filter((round) => round.place === place).length);
    const rivalry = Math.round(100 * median(rounds.map((round) => round.rivalry)));
    console.log(
      `${name}, ${pacing ? 'pacing' : 'mixed'} bots: places ${places.join(' ')}; the best bot has ${rivalry}% of its score`,
    );
  }
}
