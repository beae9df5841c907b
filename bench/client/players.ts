import { LocalSeat } from '../../source/arcade/app/play/local-seat.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { melee } from '../../source/games/comets/engine/multiplayer/melee/melee.js';
import { connectDevice, handsOf } from './device.js';

/** Plays Arcade on the device, tick by tick, and again when it dies. */
export async function soloDevice(port: number, seed: number) {
  const device = await connectDevice(port);
  const hands = handsOf(seed);
  function play(): void {
    const seat = new LocalSeat({ game: arcade, setup: {} }, device.venue);
    seat.steer(() => hands(performance.now()));
    seat.setRunning(true);
    const stop = seat.match.store.subscribe(({ outcome }) => {
      if (!outcome && !device.bot.gone) return;
      stop();
      seat.setRunning(false);
      if (!device.bot.gone) setImmediate(() => void seat.close().then(play));
    });
  }
  play();
  return device;
}

/** Flies one round of a public Melee, with prediction. */
export async function meleeDevice(port: number, seed: number) {
  const device = await connectDevice(port);
  const hands = handsOf(seed);
  const seat = device.lobby.enter({ plan: { game: melee, setup: {}, isPublic: true } });
  const stop = seat.store.subscribe(({ round }) => {
    if (!round?.seats.length) return;
    stop();
    seat.steer(() => {
      seat.touch();
      return hands(performance.now());
    });
  });
  return { ...device, seat };
}
