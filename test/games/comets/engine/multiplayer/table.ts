import { PHYSICS } from '../../../../../source/games/comets/engine/arcade/tuning.js';
import { SharedEngine } from '../../../../../source/games/comets/engine/multiplayer/engine.js';
import { sit } from '../../../../../source/games/comets/engine/multiplayer/seating.js';
import { COMET_OF_SIZE } from '../../../../../source/games/comets/engine/objects/comet.js';

/** A shared world with so many players seated, whose sky holds only what the test puts there. */
export function table(World, players, { comets = false } = {}) {
  const world = new World('seed');
  if (!comets) world.wave.age = Number.NEGATIVE_INFINITY;
  const engine = new SharedEngine(world);
  const events = [];
  /** Commands are by seat, and the rest pass. */
  const play = (commands = {}, ticks = 1) => {
    for (let tick = 0; tick < ticks && !engine.outcome; tick++) {
      engine.step(world.seats.map((_, seat) => commands[seat] ?? 0));
      events.push(...world.events);
    }
    return engine.snapshot();
  };
  play(new Array(players).fill(sit('player')));
  return {
    world,
    engine,
    events,
    play,
    seat: (seat) => engine.snapshot().seats[seat],
    /** Puts a seat's ship down, pointing up and no longer safe. */
    put: (seat, x, y) => world.seats[seat].ship.appearAt({ x, y }, 0),
    comet: (size, x, y) => world.swarm.add(new COMET_OF_SIZE[size](x, y, 0, 0, PHYSICS)),
  };
}
