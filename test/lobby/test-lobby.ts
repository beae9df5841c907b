import { Lobby } from '../../source/arcade/lobby/lobby.js';
import { duel } from '../../source/games/cats/engine/duel/duel.js';
import { melee } from '../../source/games/comets/engine/multiplayer/melee/melee.js';
import { Random } from '../../source/kit/rules/random.js';
import { TestClock } from '../support/test-clock.js';

export const QUICK = { plan: { game: melee, setup: {}, isPublic: true } };
export const PRIVATE = { plan: { ...QUICK.plan, isPublic: false } };
export const GUEST = { player: null, proofs: [], network: 'school' };
export const DUEL = { plan: { game: duel, setup: duel.parseSetup({}), isPublic: true } };

export const PRIVATE_DUEL = { plan: { ...DUEL.plan, isPublic: false } };

/** A lobby on a clock that stands still. It notes what it records, and a room's crash fails the test. */
export function testLobby({ clock = new TestClock(), seed = 'lobby', ...options } = {}) {
  const random = new Random(seed, 'lobby');
  const recorded = [];
  const lobby = new Lobby({
    clock,
    random: () => random.next(),
    invite: (code) => ({ line: `ssh -t arcade.example join ${code}` }),
    record: async (round) =>
      recorded.push(round) &&
      round.players.map(({ name }) => ({ standing: `Well played, ${name}.`, replay: 'c0ffee' })),
    report(error) {
      throw error;
    },
    ...options,
  });

  /** A visitor with a key of their own, unless `player` is null. */
  function arrive(name, { watchable = true, ...more } = {}) {
    const arrival = { player: name, proofs: [name], network: name, clock, isListed: true, known: async () => {} };
    const place = lobby.arrive({ ...arrival, ...more });
    place.change({ name, watchable });
    return place;
  }

  /** Lets time pass, and promises settle on the way. */
  async function wait(ms = 0) {
    const end = clock.now() + ms;
    for (let round = 0; round < 4 || clock.now() < end; round++) {
      await new Promise(setImmediate);
      clock.advance(Math.min(100, end - clock.now()));
    }
  }

  async function enter(who, wish, more) {
    const place = typeof who === 'string' ? arrive(who, more) : who;
    const seat = place.enter(wish, more?.bot);
    await wait();
    const stay = seat.store.getState;
    const state = () => stay().round.match.store.getState();
    const send = (type, fields) => seat.tell({ type, ...fields });
    return { place, seat, stay, state, send, code: stay().room?.code };
  }
  return { lobby, clock, recorded, arrive, enter, wait };
}
