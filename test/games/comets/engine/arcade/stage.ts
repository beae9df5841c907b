import { ArcadeEngine } from '../../../../../source/games/comets/engine/arcade/arcade.js';
import { Saucer } from '../../../../../source/games/comets/engine/arcade/saucer.js';
import { PHYSICS } from '../../../../../source/games/comets/engine/arcade/tuning.js';
import { World } from '../../../../../source/games/comets/engine/arcade/world.js';
import { COMET_OF_SIZE } from '../../../../../source/games/comets/engine/objects/comet.js';

/** A game of Arcade whose insides a test can arrange, and which keeps every event with its tick. */
export function game(seed = 'seed') {
  const world = new World(seed);
  const engine = new ArcadeEngine(world);
  const events = [];
  const play = (keys = 0, ticks = 1) => {
    for (let tick = 0; tick < ticks && !engine.outcome; tick++) {
      engine.step([keys]);
      events.push(...world.events.map((event) => ({ ...event, tick: world.tick })));
    }
    return engine.snapshot();
  };
  return {
    world,
    engine,
    events,
    play,
    ship: world.player.ship,
    view: () => engine.snapshot(),
    all: (type) => events.filter((event) => event.type === type),

    /** Plays to the next event of a type, and returns it. */
    until(type, keys = 0) {
      for (let tick = 0; tick < 5000 && !engine.outcome; tick++) {
        const event = play(keys).events.find((each) => each.type === type);
        if (event) return { ...event, tick: world.tick };
      }
      throw new Error(`no ${type}`);
    },

    /** Adds a comet, placed relative to the centre, where the ship starts pointing up. */
    comet(size, x, y, vx = 0, vy = 0) {
      const comet = new COMET_OF_SIZE[size](468 + x, 240 + y, vx, vy, PHYSICS);
      world.swarm.add(comet);
      return comet;
    },

    /** Adds a saucer that hangs still, placed likewise. */
    saucer(kind, x, y) {
      const saucer = Object.assign(new Saucer(kind, 240 + y, 1, world.wave.saucers), { x: 468 + x, vx: 0 });
      world.raiders.saucer = saucer;
      return saucer;
    },
  };
}

/** A game whose first wave never comes, so that the sky holds only what the test puts there. */
export function stage(seed = 'seed') {
  const scene = game(seed);
  scene.world.wave.age = Number.NEGATIVE_INFINITY;
  return scene;
}
