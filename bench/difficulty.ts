// How far three pilots get in Arcade, and how often the autopilot clears Classic.
// Usage: npx tsx bench/difficulty.ts [SEEDS]
import { readFileSync } from 'node:fs';
import { arcade } from '../source/games/comets/engine/arcade/arcade.js';
import { TICKS_PER_SECOND } from '../source/games/comets/engine/arcade/tuning.js';
import { createAutopilot, type Pilot } from '../source/games/comets/engine/autopilot.js';
import { classic } from '../source/games/comets/engine/classic.js';
import { FIRE, LEFT } from '../source/games/comets/engine/command.js';
import { parseLayout } from '../source/games/comets/engine/layout/index.js';
import { slowAndShaky } from '../source/games/comets/engine/pilot/slow-and-shaky.js';
import type { CometsSnapshot } from '../source/games/comets/engine/snapshot.js';
import { Match } from '../source/kit/rules/match.js';
import type { Rules } from '../source/kit/rules/rules.js';
import { percentile } from './row.js';

const SEEDS = Array.from({ length: Number(process.argv[2] ?? 200) }, (_, index) => `difficulty-${index}`);
/** A game still going after this many ticks, an hour of Arcade, counts as one that never ends. */
const ENDLESS = 216_000;

function fly<Setup>(game: Rules<Setup, CometsSnapshot>, seed: string, setup: Setup, pilot: Pilot) {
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
reportArcade('slow and shaky', (seed) => slowAndShaky(seed, createAutopilot()));
reportArcade('spin and fire', () => () => LEFT | FIRE);
reportClassic();
