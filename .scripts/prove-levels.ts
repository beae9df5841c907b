// Searches for a quick run of each built-in level, or of those whose numbers are given, and stores it as a script.
// Usage: npx tsx .scripts/prove-levels.ts [NUMBER...]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createAutopilot } from '../source/games/comets/engine/autopilot.js';
import { classic, FRAME_MS } from '../source/games/comets/engine/classic.js';
import { FIRE, LEFT, RIGHT, THRUST } from '../source/games/comets/engine/command.js';
import { BUILT_IN_PACK } from '../source/games/comets/engine/levels/built-in/index.js';
import { LEVEL_SEED } from '../source/games/comets/engine/levels/level.js';
import type { LevelSetup } from '../source/games/comets/engine/levels/pack.js';
import { lettersOf } from '../source/games/comets/engine/script.js';
import { Random } from '../source/kit/rules/random.js';
import type { Command } from '../source/kit/rules/rules.js';

const RUNS = 'test/games/comets/engine/levels/gold-runs.json';
const TRIES = 300;
const MAX_FRAMES = 2500;
/** The pace of a held fire key, which any player has. */
const RELOAD = 7;
/** Gold leaves a player this much more time than the search needed, and a second. */
const SLACK = 1.4;

/** Plays an opening, and lets the autopilot go on from there. */
function fly(setup: LevelSetup, opening: readonly Command[], mostFrames: number) {
  const engine = classic.start(LEVEL_SEED, setup);
  const log: Command[] = [];
  for (let sinceShot = RELOAD; !engine.outcome && log.length < mostFrames; sinceShot++) {
    // A new pilot has no memory of its last shot, and so leaves the pace to this loop.
    const wanted = opening[log.length] ?? createAutopilot()(engine.snapshot());
    const keys = sinceShot < RELOAD ? wanted & ~FIRE : wanted;
    if (keys & FIRE) sinceShot = 0;
    log.push(keys);
    engine.step([keys]);
  }
  return engine.outcome?.won ? log : null;
}

/** Leaves the best run so far at some frame, for a few keys held at random. */
function search(setup: LevelSetup): Command[] | null {
  const random = new Random(setup.level.name, 'search');
  const whim = () =>
    Array<Command>(4 + random.below(24)).fill(
      random.pick([0, LEFT, RIGHT]) | random.pick([0, THRUST]) | random.pick([0, FIRE]),
    );
  let best = fly(setup, [], MAX_FRAMES);
  for (let tries = 0; tries < (best ? TRIES : 10 * TRIES); tries++) {
    const kept = best && tries > TRIES / 3 ? best.slice(0, random.below(best.length)) : whim();
    best = fly(setup, [...kept, ...whim()], best ? best.length - 1 : MAX_FRAMES) ?? best;
  }
  return best;
}

function scriptOf(log: readonly Command[]): string {
  const letters = [...lettersOf('classic')];
  const words = log.map((keys) => letters.flatMap(([letter, key]) => (keys & key ? letter : [])).join('') || '-');
  return `${words.join(' ')} `
    .replace(/(\S+ )\1*/g, (held, word: string) =>
      held === word ? word : `${word.trim()}*${held.length / word.length} `,
    )
    .trim();
}

const runs: Record<string, string> = existsSync(RUNS) ? JSON.parse(readFileSync(RUNS, 'utf8')) : {};
const asked = process.argv.slice(2).map(Number);
for (const { setup } of BUILT_IN_PACK) {
  const { number, name } = setup.level;
  if (asked.length > 0 && !asked.includes(number)) continue;
  const log = search(setup);
  const seconds = ((log?.length ?? 0) * FRAME_MS) / 1000;
  console.log(
    `${number} ${name}: ${log ? `${seconds} s, so gold: ${Math.ceil(seconds * SLACK + 1)}` : 'no win found'}`,
  );
  if (log) runs[name] = scriptOf(log);
}
const inOrder = BUILT_IN_PACK.map(({ setup }) => [setup.level.name, runs[setup.level.name]]);
writeFileSync(RUNS, `${JSON.stringify(Object.fromEntries(inOrder), null, 2)}\n`);
