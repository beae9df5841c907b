import { expect, test } from 'vitest';
import { SimulatedArcade } from '../../bench/client/simulated-arcade.js';
import { barLine } from '../../source/arcade/app/room/bar-line.js';
import { CATALOGUE } from '../../source/games/catalogue.js';
import { LEFT, RIGHT } from '../../source/games/comets/engine/command.js';
import { distance } from '../../source/games/comets/engine/field.js';
import { melee } from '../../source/games/comets/engine/multiplayer/melee/melee.js';
import { Match } from '../../source/kit/rules/match.js';

/** The width of a dot at 80 columns, in field units. */
const DOT = 6;
const bare = { ...melee, id: 'comets/bare', sharing: { ...melee.sharing, presenter: undefined } };
const BARE = { game: bare, catalogue: [{ ...CATALOGUE.find(({ id }) => id === 'comets'), olderRules: [bare] }] };

/** A player at the far end of a link, with a seat in a private room. `shown` has every state that they are shown. */
async function flyAt(delay, { game = melee, catalogue } = {}) {
  const arcade = new SimulatedArcade('prediction', catalogue);
  const { lobby, link } = await arcade.connect('ada', delay);
  const heard = { steps: 0 };
  link.listen(({ type }) => type === 'steps' && heard.steps++);
  const seat = lobby.enter({ plan: { game, setup: {}, isPublic: false, strength: 'hard' } });
  await arcade.until(() => seat.store.getState().round?.seats.length);
  const { id, match, seats } = seat.store.getState().round;
  const [own] = seats;
  let truth: Match;
  arcade.lobby.follow(id, (found) => {
    truth = found;
  });
  const shown = [];
  match.store.subscribe((state, before) => {
    if (state.steps !== before.steps) shown.push({ ...state, confirmed: truth.store.getState() });
  });
  const commandsOf = (log) => [...log].filter((_, at) => at % game.seats === own);
  return { arcade, seat, match, own, truth, shown, heard, commandsOf };
}

/** Has a hard bot fly by what is shown, and notes its command for each step. */
function pilot({ seat, match, own }) {
  const bot = melee.sharing.bot('hard', {}, 'ada');
  const meant = new Map();
  seat.steer(() => {
    const { snapshot, steps } = match.store.getState();
    seat.touch();
    meant.set(steps, bot.choose(snapshot, own));
    return meant.get(steps);
  });
  return meant;
}

/** The share of the last so many steps that the server played with the keys that were meant for them. */
function onTime({ truth, commandsOf }, meant, steps) {
  const played = [...commandsOf(truth.log).entries()].slice(-steps);
  return played.filter(([step, command]) => meant.get(step) === command).length / steps;
}

function confirmedSnapshots(truth) {
  const again = new Match(melee, truth.seed, truth.setup);
  const { log } = truth;
  return Array.from({ length: log.length / melee.seats }, (_, step) => {
    again.playAll(log.subarray(step * melee.seats, (step + 1) * melee.seats));
    return again.store.getState().snapshot;
  });
}

test('a busy server sends half as many batches, and keys are still on time', async () => {
  const flight = await flyAt({ ms: 100, jitter: 20 });
  const meant = pilot(flight);
  async function batchesInFiveSeconds() {
    const before = flight.heard.steps;
    await flight.arcade.wait(5000);
    return flight.heard.steps - before;
  }
  expect(await batchesInFiveSeconds()).toBeGreaterThan(145);
  flight.arcade.clock.slackMs = 5;
  expect(await batchesInFiveSeconds()).toBeLessThan(80);
  expect(onTime(flight, meant, 200)).toBeGreaterThan(0.9);
});

test('the ship answers on the next frame, long before the server has heard of the key', async () => {
  const { arcade, seat, match, own, truth } = await flyAt({ ms: 150, jitter: 20 });
  const angleIn = ({ store }) => store.getState().snapshot.seats[own].ship.angle;
  let keys = 0;
  seat.steer(() => keys);
  await arcade.wait(1000);
  const before = angleIn(match);
  keys = LEFT;
  await arcade.wait(18);
  expect([angleIn(match) > before, angleIn(truth)]).toEqual([true, before]);
  keys = 0;
  await arcade.wait(18);
  const predicted = angleIn(match);
  await arcade.wait(300);
  expect([angleIn(truth), angleIn(match)]).toEqual([predicted, predicted]);
});

test('the lead follows the link as it gets slower and quicker, and the keys stay on time', async () => {
  const delay = { ms: 40, jitter: 10 };
  const flight = await flyAt(delay);
  const meant = pilot(flight);
  const lead = () => flight.shown.at(-1).steps - flight.truth.store.getState().steps;
  for (const [ms, jitter, most] of [
    [40, 10, 4],
    [200, 60, 10],
    [40, 10, 4],
  ]) {
    Object.assign(delay, { ms, jitter });
    await flight.arcade.wait(9000);
    expect(onTime(flight, meant, 120)).toBeGreaterThan(0.97);
    expect(lead()).toBeLessThanOrEqual(most);
    const { delayMs, isPoor } = flight.seat.store.getState().link;
    expect([Math.abs(delayMs - ms) < 25, isPoor]).toEqual([true, false]);
  }
});

test('in a fight each event is shown once, and no kill before the server has it', async () => {
  const flight = await flyAt({ ms: 150, jitter: 20 });
  const { arcade, truth } = flight;
  pilot(flight);
  await arcade.wait(40_000);
  const shown = flight.shown.slice(30);
  const last = flight.match.log.length / melee.seats;
  const confirmed = confirmedSnapshots(truth).slice(0, last);
  const count = (snapshots, type) =>
    snapshots.flatMap(({ events }) => events).filter((event) => event.type === type).length;
  const seen = flight.shown.map(({ snapshot }) => snapshot);
  expect(count(confirmed, 'ship-lost')).toBeGreaterThan(5);
  expect(count(seen, 'ship-lost')).toBe(count(confirmed, 'ship-lost'));
  // The few over are the player's own that were predicted wrongly, or that the server has yet to reach.
  for (const type of ['fired', 'comet-hit']) expect(count(seen, type) / count(confirmed, type)).toBeCloseTo(1, 1);

  for (const [at, { snapshot, steps, confirmed }] of shown.entries()) {
    const before = shown[at - 1];
    if (before) expect(steps).toBe(before.steps + 1);
    for (const { seat, losses, feats } of snapshot.seats.filter(Boolean)) {
      const known = confirmed.snapshot.seats[seat];
      expect([losses <= known.losses, feats <= known.feats]).toEqual([true, true]);
    }
  }
});

test('corrections are eased in, where the bare prediction jumps', async () => {
  async function jumps(options) {
    const flight = await flyAt({ ms: 150, jitter: 20 }, options);
    pilot(flight);
    await flight.arcade.wait(20_000);
    return flight.shown.slice(30).flatMap(({ snapshot }, at, all) =>
      snapshot.seats.filter((state) => {
        const was = state?.ship && all[at - 1]?.snapshot.seats[state.seat].ship;
        return was && distance(snapshot.field, { x: was.x + was.vx, y: was.y + was.vy }, state.ship) > DOT;
      }),
    ).length;
  }
  const [eased, raw] = [await jumps(), await jumps(BARE)];
  expect(eased).toBeLessThan(raw / 10);
});

test('a link that stalls is called poor, the picture waits for it, and play then goes on', async () => {
  const delay = { ms: 80, jitter: 10 };
  const flight = await flyAt(delay);
  const { arcade, seat, match } = flight;
  const meant = pilot(flight);
  const facts = { now: 1e9, columns: 80, line: '', cardKey: 'C', seatKey: 'Enter' };
  const bar = () => barLine({ ...facts, state: seat.store.getState() }).left[0][0];
  await arcade.wait(2000);
  delay.ms = 4000;
  await arcade.wait(100);
  delay.ms = 80;
  await arcade.wait(1500);
  expect(bar()).toContain('too slow');
  expect(match.store.getState().steps - match.log.length / melee.seats).toBeLessThanOrEqual(37);
  await arcade.wait(5000);
  expect(bar()).not.toContain('too slow');
  expect(onTime(flight, meant, 120)).toBeGreaterThan(0.97);
});

test('keys that were held when the link stalled are let go, and held again when it recovers', async () => {
  const delay = { ms: 80, jitter: 0 };
  const { arcade, seat, truth, commandsOf } = await flyAt(delay);
  seat.steer(() => LEFT);
  await arcade.wait(1000);
  delay.ms = 6000;
  await arcade.wait(600);
  delay.ms = 80;
  await arcade.wait(2000);
  expect(commandsOf(truth.log).at(-1)).toBe(0);
  await arcade.wait(2000);
  expect(commandsOf(truth.log).at(-1)).toBe(LEFT);
});

test('a round that is not steered is shown a step a tick, although its steps come in batches', async () => {
  const { arcade, match } = await flyAt({ ms: 100, jitter: 20 });
  await arcade.wait(2000);
  const times = [];
  match.store.subscribe(() => times.push(arcade.clock.now()));
  await arcade.wait(2000);
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  expect([Math.min(...gaps) > 15, Math.max(...gaps) < 34, times.length > 115]).toEqual([true, true, true]);
});

test('a game with no presenter is predicted too, and ends as the server says', async () => {
  const { game } = BARE;
  const { arcade, seat, match, own, truth } = await flyAt({ ms: 150, jitter: 0 }, BARE);
  seat.steer(() => RIGHT);
  await arcade.wait(1000);
  const angleIn = ({ store }) => store.getState().snapshot.seats[own].ship.angle;
  expect(angleIn(match)).toBeLessThan(angleIn(truth));
  truth.play(...new Array(game.seats).fill(game.sharing.leave));
  await arcade.wait(100);
  expect(match.store.getState().outcome).not.toBeNull();
  expect(match.store.getState()).toEqual(truth.store.getState());
});
