import { Scoreboard } from '../../../../../source/games/comets/engine/arcade/scoreboard.js';
import { PHYSICS } from '../../../../../source/games/comets/engine/arcade/tuning.js';
import { COMET_OF_SIZE } from '../../../../../source/games/comets/engine/objects/comet.js';
import { parseScript } from '../../../../../source/games/comets/engine/script.js';
import { Swarm } from '../../../../../source/games/comets/engine/swarm.js';
import { conditionsOf } from '../../../../../source/games/comets/engine/voyage/conditions.js';
import { ranksOf } from '../../../../../source/games/comets/engine/voyage/upgrades.js';
import { VoyageWave } from '../../../../../source/games/comets/engine/voyage/wave.js';

/** A place so far to the right of and above the ship, which starts in the centre and points up. */
export const at = (right, up, vx = 0, vy = 0) => ({ x: 468 + right, y: 240 - up, vx, vy });

/** A wave with nothing in it but what a test adds, or a boss's wave from its first tick. */
export function stage(upgrades = [], { boss = 0, meteors = null, ...setup } = {}) {
  const scoreboard = new Scoreboard({ announce() {} });
  const conditions = { ...conditionsOf(setup), meteors };
  const cargo = { conditions, ranks: ranksOf(upgrades), scoreboard, swarm: new Swarm(), ids: { last: 0 } };
  const wave = new VoyageWave('stage', boss || 1, cargo);
  wave.age = boss ? -1 : -1e6;
  const { sector } = wave;
  return {
    wave,
    sector,
    scoreboard,
    ship: sector.ship,
    add(foe) {
      sector.add(foe);
      return foe;
    },
    comet(size, { x, y, vx, vy }) {
      sector.add(new COMET_OF_SIZE[size](x, y, vx, vy, PHYSICS));
    },
    play(script) {
      for (const keys of parseScript(script, 'voyage')) wave.step(keys);
    },
    lost: () => 3 - scoreboard.lives,
    blasts: () => sector.ownEvents.filter(({ type }) => type === 'blast').length,
    foes: (kind) => sector.foes.filter((foe) => foe.kind === kind),
  };
}
