// How hard Voyage is for the pilots, and how much any one upgrade matters.
// Usage: npx tsx bench/voyage.ts [SEEDS] [pilots|still|ships|tiers|twists|upgrades]...
// A report can be cut to some of its rows, as in "tiers:2,3" or "twists:ice".
import { TICKS_PER_SECOND } from '../source/games/comets/engine/arcade/tuning.js';
import { FIRE, LEFT, PICKS, RIGHT } from '../source/games/comets/engine/command.js';
import { slowAndShaky } from '../source/games/comets/engine/pilot/slow-and-shaky.js';
import { createVoyagePilot, pilotsPick } from '../source/games/comets/engine/voyage/pilot.js';
import { TWIST_IDS, type VoyageSetup } from '../source/games/comets/engine/voyage/setup.js';
import { SHIP_IDS } from '../source/games/comets/engine/voyage/ships.js';
import type { VoyageSnapshot } from '../source/games/comets/engine/voyage/snapshot.js';
import { TIER_NUMBERS } from '../source/games/comets/engine/voyage/tiers.js';
import { RUN } from '../source/games/comets/engine/voyage/tuning.js';
import { offerAfter, UPGRADE_IDS, type Upgrade } from '../source/games/comets/engine/voyage/upgrades.js';
import { VoyageEngine } from '../source/games/comets/engine/voyage/voyage.js';
import { percentile } from './row.js';

const [count = '100', ...asked] = process.argv.slice(2);
const SEEDS = Array.from({ length: Number(count) }, (_, index) => `difficulty-${index}`);
/** A flight still going after this many ticks, an hour, is given up and counts as lost. */
const ENDLESS = 216_000;

type Pilot = (snapshot: VoyageSnapshot) => number;
type Picker = (wave: number, offer: readonly Upgrade[]) => Upgrade;

function fly(engine: VoyageEngine, pilot: Pilot, stopsAtOffer = false) {
  let snapshot = engine.snapshot();
  let lost = 0;
  while (!engine.outcome && snapshot.tick < ENDLESS && !(stopsAtOffer && snapshot.voyage.offer)) {
    engine.step([pilot(snapshot)]);
    snapshot = engine.snapshot();
    for (const { type } of snapshot.events) if (type === 'ship-lost') lost++;
  }
  if (snapshot.tick === ENDLESS) lost = Number.POSITIVE_INFINITY;
  return { ...snapshot, lost, won: engine.outcome?.won === true, ended: engine.outcome !== null };
}

const share = (wins: number) => (100 * wins) / SEEDS.length;

function reportPilot(
  name: string,
  createPilot: (seed: string) => Pilot,
  setup: VoyageSetup = {},
  upgrades?: readonly Upgrade[],
): void {
  const runs = SEEDS.map((seed) => fly(new VoyageEngine(seed, setup, { upgrades }), createPilot(seed)));
  const waves = runs.map(({ arcade }) => arcade.wave);
  const minutes = runs.filter(({ won }) => won).map(({ tick }) => tick / TICKS_PER_SECOND / 60);
  const lostIn = Array.from(
    { length: RUN.waves },
    (_, index) => runs.filter(({ won, arcade }) => !won && arcade.wave === index + 1).length,
  );
  console.log(
    [
      name.padEnd(24),
      `wins ${share(minutes.length)}%${minutes.length > 0 ? ` in ${percentile(minutes, 0.5).toFixed(1)} min` : ''}`,
      `wave ${percentile(waves, 0.5)} (10% ${percentile(waves, 0.1)}, 90% ${percentile(waves, 0.9)})`,
      `past the second boss ${share(waves.filter((wave) => wave > 2 * RUN.bossEvery).length)}%`,
      `lost in each wave: ${lostIn.join(' ')}`,
      `${runs.filter(({ ended }) => ended).length} of ${runs.length} ended`,
    ].join('  '),
  );
}

/**
 * Whether the autopilot wins a seed with a picker. An offer does not depend on the flying, and a wave's flight depends
 * only on the upgrades. So each is flown once however many pickers come to it, and the deadliest, the last, first.
 */
function judgeOf(seed: string): (pick: Picker) => boolean {
  const flown = new Map<string, number>();
  const shipsLost = (upgrades: readonly Upgrade[], ships: number) => {
    const key = upgrades.toSorted().join();
    const from = { wave: upgrades.length + 1, ships, upgrades };
    const lost = flown.get(key) ?? fly(new VoyageEngine(seed, {}, from), createVoyagePilot(), true).lost;
    flown.set(key, lost);
    return lost;
  };
  return (pick) => {
    const picks: Upgrade[] = [];
    for (let wave = 1; wave < RUN.waves; wave++) picks.push(pick(wave, offerAfter(seed, wave, picks)));
    return [...RUN.ships.entries()].reverse().every(([act, fleet]) => {
      let ships: number = fleet;
      for (let wave = (act + 1) * RUN.bossEvery; wave > act * RUN.bossEvery && ships > 0; wave--)
        ships -= shipsLost(picks.slice(0, wave - 1), fleet);
      return ships > 0;
    });
  };
}

function always(upgrade: Upgrade): Picker {
  return (wave, offer) => (offer.includes(upgrade) ? upgrade : pilotsPick(wave, offer));
}

function never(upgrade: Upgrade): Picker {
  return (wave, offer) => {
    const pick = pilotsPick(wave, offer);
    return pick === upgrade
      ? pilotsPick(
          wave,
          offer.filter((each) => each !== upgrade),
        )
      : pick;
  };
}

function reportUpgrades(): void {
  const pickers = [pilotsPick, ...UPGRADE_IDS.flatMap((upgrade) => [always(upgrade), never(upgrade)])];
  const wins = SEEDS.map((seed) => pickers.map(judgeOf(seed)));
  const [usual = 0, ...rates] = pickers.map((_, index) => share(wins.filter((row) => row[index]).length));
  const moved = (index: number) => ((rates[index] ?? 0) - usual).toFixed(1).padStart(6);
  console.log(`The autopilot wins ${usual}%. Points by which that moves, always and never taking an upgrade:`);
  for (const [index, upgrade] of UPGRADE_IDS.entries())
    console.log(upgrade.padEnd(10), moved(2 * index), moved(2 * index + 1));
}

/** The autopilot, with only the keys that turn and fire. It takes the upgrades that best suit a ship at rest. */
function turret(): Pilot {
  const pilot = createVoyagePilot();
  return (snapshot) => {
    const { offer } = snapshot.voyage;
    if (!offer) return pilot(snapshot) & (LEFT | RIGHT | FIRE);
    return (
      PICKS[
        Math.max(
          0,
          offer.findIndex((upgrade) => AT_REST.includes(upgrade)),
        )
      ] ?? 0
    );
  };
}

const AT_REST: readonly Upgrade[] = ['reflex', 'anchor', 'seekers', 'tail'];
const twice = (upgrades: readonly Upgrade[]) => [...upgrades, ...upgrades];

type Rows = Record<string, () => void>;

function autopilotIn<Key extends keyof VoyageSetup>(key: Key, values: readonly VoyageSetup[Key][]): Rows {
  return Object.fromEntries(
    values.map((value) => [value, () => reportPilot(`${key} ${value}`, createVoyagePilot, { [key]: value })]),
  );
}

const REPORTS: Record<string, Rows> = {
  pilots: {
    autopilot: () => reportPilot('autopilot', createVoyagePilot),
    shaky: () => reportPilot('slow and shaky', (seed) => slowAndShaky(seed, createVoyagePilot())),
  },
  still: {
    turret: () => reportPilot('turret', turret),
    spinner: () => reportPilot('spinner', () => () => LEFT | FIRE | PICKS[0]),
    armed: () => reportPilot('turret, armed', turret, {}, twice([...AT_REST, 'graze', 'shockwave', 'moon'])),
    kicked: () =>
      reportPilot(
        'turret, with a cannon',
        turret,
        {},
        twice(['cannon', 'reflex', 'graze', 'shockwave', 'seekers', 'ram', 'moon']),
      ),
  },
  // The Dart on the first tier is the autopilot's own row.
  ships: autopilotIn('ship', SHIP_IDS.slice(1)),
  tiers: autopilotIn('tier', TIER_NUMBERS.slice(1)),
  twists: autopilotIn('twist', TWIST_IDS),
  upgrades: { all: reportUpgrades },
};

console.log(`Voyage, over ${SEEDS.length} seeds:`);
for (const word of asked.length > 0 ? asked : ['pilots']) {
  const [name = '', only] = word.split(':');
  const report = REPORTS[name];
  if (!report) throw new Error(`there is no report "${name}"; use ${Object.keys(REPORTS).join(', ')}`);
  for (const [row, run] of Object.entries(report)) if (!only || only.split(',').includes(row)) run();
}
