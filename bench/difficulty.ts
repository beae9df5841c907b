// How far three pilots get in Arcade, and how often the autopilot clears Classic.
// Usage: npx tsx bench/difficulty.ts [SEEDS]
import { readFileSync } from 'node:fs';
import type { Game } from '../source/core/game.js';
import { Match } from '../source/core/match.js';
import { Random } from '../source/core/random.js';
import { arcade } from '../source/games/comets/engine/arcade/arcade.js';
import { TICKS_PER_SECOND } from '../source/games/comets/engine/arcade/tuning.js';
import { createAutopilot, type Pilot } from '../source/games/comets/engine/autopilot.js';
import { classic } from '../source/games/comets/engine/classic.js';
import { FIRE, LEFT } from '../source/games/comets/engine/command.js';
import { parseLayout } from '../source/games/comets/engine/layout/index.js';
import type { CometsSnapshot } from '../source/games/comets/engine/snapshot.js';
import { percentile } from './row.js';

const SEEDS = Array.from({ length: Number(process.argv[2] ?? 200) }, (_, index) => `difficulty-${index}`);
/** A game still going after this many ticks, an hour of Arcade, counts as one that never ends. */
const ENDLESS = 216_000;
const REACTION_TICKS = 15;
/** The shaky pilot misjudges its heading by up to this many radians (12°), afresh after each reaction time. */
const SHAKE = 0.21;

/**
 * The autopilot acting on the picture of 250 ms ago. Only its heading is up to date, give or take the shake: a player
 * knows how long they have held a key, and a pilot that did not would swing to and fro for ever.
 */
function slowAndShaky(seed: string): Pilot {
  const pilot = createAutopilot();
  const random = new Random(seed, 'shake');
  const memory: CometsSnapshot[] = [];
  let shake = 0;
  return (now) => {
    memory.push(now);
    const seen = memory.length > REACTION_TICKS ? memory.shift() : undefined;
    if (now.tick % REACTION_TICKS === 0) shake = random.between(-SHAKE, SHAKE);
    if (!seen?.ship || !now.ship) return 0;
    return pilot({ ...seen, ship: { ...seen.ship, angle: now.ship.angle + shake } });
  };
}

function fly<Setup>(game: Game<Setup, CometsSnapshot>, seed: string, setup: Setup, pilot: Pilot) {
  const match = new Match(game, seed, setup);
  while (match.store.getState().steps < ENDLESS && match.play(pilot(match.store.getState().snapshot)));
  return match.store.getState();
}

function reportArcade(name: string, createPilot: (seed: string) => Pilot) {
  const games = SEEDS.map((seed) => fly(arcade, seed, {}, createPilot(seed)));
  const ends = games.flatMap(({ snapshot }) => snapshot.arcade ?? []);
  const waves = ends.map(({ wave }) => wave);
  const median = (values: number[]) => Math.round(percentile(values, 0.5));
  console.log(
    [
      name.padEnd(15),
      `wave ${median(waves)} (10% ${percentile(waves, 0.1)}, 90% ${percentile(waves, 0.9)}, best ${Math.max(...waves)})`,
      `${median(ends.map(({ score }) => score))} points`,
      `${median(games.map(({ steps }) => steps / TICKS_PER_SECOND))} s`,
      `${median(ends.map(({ shotsHit, shotsFired }) => (100 * shotsHit) / shotsFired))}% hits`,
      `${games.filter(({ outcome }) => outcome).length} of ${games.length} ended`,
    ].join('  '),
  );
}

function reportClassic(): void {
  const { comets } = parseLayout(readFileSync(new URL('../comets.txt', import.meta.url), 'utf8'), 'comets.txt');
  const games = SEEDS.map((seed) => fly(classic, seed, { source: 'comets.txt', comets }, createAutopilot()));
  const times = games.flatMap(({ outcome }) => outcome?.score ?? []);
  const median = classic.ranking.format(percentile(times, 0.5));
  console.log(`Classic: the autopilot clears comets.txt on ${times.length} of ${games.length} seeds, median ${median}`);
}

console.log(`Arcade, the median game of ${SEEDS.length} seeds:`);
reportArcade('autopilot', createAutopilot);
reportArcade('slow and shaky', slowAndShaky);
reportArcade('spin and fire', () => () => LEFT | FIRE);
reportClassic();
