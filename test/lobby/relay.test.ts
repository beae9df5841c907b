import { expect, test } from 'vitest';
import { Federation, SILENT_MS } from '../../source/arcade/lobby/relay/federation.js';
import { ROOM_MS } from '../../source/arcade/lobby/room/tuning.js';
import { GAMES } from '../../source/games/catalogue.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { LEFT } from '../../source/games/comets/engine/command.js';
import { Match } from '../../source/kit/rules/match.js';
import { verifyReplay } from '../../source/kit/rules/replay/replay.js';
import { TestClock } from '../support/test-clock.js';
import { DUEL, PRIVATE, QUICK, testLobby } from './test-lobby.js';

/** Servers on one clock, and a relay in memory. One that is `cut` neither hears nor is heard, and does not know it. */
async function servers(count) {
  const clock = new TestClock();
  const all = Array.from({ length: count }, (_, n) => ({ ...testLobby({ clock, seed: `server ${n}` }), cut: false }));
  for (const one of all) {
    const hears = (other, to) => !one.cut && !other.cut && (to ?? other.lobby.server) === other.lobby.server;
    const send = (to, text) => {
      for (const other of all) if (hears(other, to)) queueMicrotask(() => other.federation.hear(text));
    };
    one.federation = new Federation(one.lobby, { open() {}, send, close() {} }, { games: GAMES, clock, log() {} });
    one.names = () => one.lobby.directory.crowd.people.map(({ name }) => name).sort();
  }
  for (const { federation } of all) federation.up();
  await all[0].wait();
  return all;
}

async function meleeAcross(count = 2) {
  const [east, west, ...more] = await servers(count);
  const ada = await east.enter('ada', PRIVATE);
  const bob = await west.enter('bob', { code: ada.code });
  await east.wait(300);
  return { east, west, more, ada, bob, wait: east.wait };
}

test("a code leads to another server's room, where keys count and both see the same match, recorded once", async () => {
  const { east, west, ada, bob, wait } = await meleeAcross();
  expect([east.names(), west.names()]).toEqual([
    ['ada', 'bob'],
    ['ada', 'bob'],
  ]);
  bob.send('keys', { command: LEFT });
  bob.send('say', { phrase: 'hello' });
  await wait(1000);
  await wait();
  expect(bob.state()).toEqual(ada.state());
  expect(ada.stay().round.match.logFrom(ada.state().steps - 1)[bob.stay().round.seats[0]]).toBe(LEFT);
  expect(ada.stay().event).toMatchObject({ name: 'bob', phrase: 'hello' });
  for (const { lobby } of [east, west]) lobby.close();
  await wait();
  expect([east.recorded.length, west.recorded.length, bob.stay().ended]).toEqual([
    1,
    0,
    expect.stringMatching(/^The server has stopped/),
  ]);
});

test('quick play and a rematch cross servers', async () => {
  const [east, west] = await servers(2);
  const ada = await east.enter('ada', DUEL);
  await east.wait(300);
  const bob = await west.enter('bob', DUEL);
  await east.wait();
  bob.seat.send(DUEL.plan.game.sharing.leave);
  await east.wait();
  expect(bob.stay().room.standing).toBe('Well played, bob.');
  for (const { send } of [ada, bob]) send('rematch');
  await east.wait(100);
  expect([bob.stay().round.seats[0], bob.state().outcome, west.lobby.roomsHere]).toEqual([0, null, 0]);
});

test('watchers of a solo game share one feed, which catches up and stops with the last of them', async () => {
  const [east, west] = await servers(2);
  const match = new Match(arcade, 'a', {});
  const fly = (steps) => Array.from({ length: steps }, () => match.play(LEFT));
  east.arrive('ada').sit(match);
  fly(300);
  await east.wait(300);
  const seen = [];
  const stops = ['bob', 'cy'].map((name) => {
    const place = west.arrive(name);
    return place.follow(place.crowd.people[0].match.id, (followed) => seen.push(followed));
  });
  await east.wait();
  const sentBy = async (work) => {
    const before = east.federation.totals.sent;
    work();
    await east.wait();
    return east.federation.totals.sent - before;
  };
  expect(await sentBy(() => [fly(1), match.noteAid('autopilot')])).toBe(1);
  expect(seen.map(({ store }) => store.getState())).toEqual([match.store.getState(), match.store.getState()]);
  await sentBy(() => stops.map((stop) => stop()));
  expect(await sentBy(() => fly(1))).toBe(0);
});

test('without the relay each carries on alone, and when it returns a seat is taken up again', async () => {
  const { east, west, ada, bob, wait } = await meleeAcross();
  const { seats } = bob.stay().round;
  for (const { federation } of [east, west]) federation.down('gone');
  await wait(2000);
  expect([east.names(), west.names(), bob.stay().isCutOff]).toEqual([['ada'], ['bob'], true]);
  expect(ada.state().steps).toBeGreaterThan(bob.state().steps + 100);
  expect((await west.enter('cy', QUICK)).stay().round.seats[0]).toBe(0);
  for (const { federation } of [east, west]) federation.up();
  await wait(1000);
  await wait();
  expect(bob.stay()).toMatchObject({ isCutOff: false, round: { seats } });
  expect(bob.state()).toEqual(ada.state());
  expect(east.names()).toEqual(['ada', 'bob', 'cy']);
});

test('the players of a dead server leave the lobby, and may reclaim their seats by another', async () => {
  const { east, west, more, ada, bob, wait } = await meleeAcross(3);
  west.cut = true;
  await wait(SILENT_MS + 600);
  expect([east.names(), ada.stay().event.what]).toEqual([['ada'], 'unreachable']);
  const place = more[0].arrive('bob');
  const back = await more[0].enter(place, place.keptRoom);
  await wait();
  expect(back.stay().round.seats[0]).toBe(bob.stay().round.seats[0]);
  // From the other side, it is the room that has died.
  expect(bob.stay().isCutOff).toBe(true);
  await wait(ROOM_MS.unreachable + 1000);
  expect(bob.stay().ended).toBe("The room's server can no longer be reached.");
});

test('servers that took each other for dead meet again', async () => {
  const { west, ada, bob, wait } = await meleeAcross();
  west.cut = true;
  await wait(SILENT_MS + 600);
  west.cut = false;
  await wait(2000);
  await wait();
  expect(bob.state()).toEqual(ada.state());
  expect(ada.stay().room.names).toEqual(['ada', 'bob']);
});

test('what comes from the relay is checked, and can put nothing raw on a screen', async () => {
  const { east, west, bob, ada, wait } = await meleeAcross();
  const from = east.lobby.server;
  const [own] = west.lobby.directory.crowd.people.filter(({ name }) => name === 'bob');
  const say = (...messages) => west.federation.hear(JSON.stringify({ from, messages }));
  const changes = (fields) => ({ type: 'changes', people: [], rooms: [], gone: [], ...fields });
  for (const text of ['', 'null', '{"from":1}', '['.repeat(100_000)]) west.federation.hear(text);
  say({ type: 'tell', link: 1, message: { type: 'keys', command: 256 } });
  say({ type: 'news', link: 1, news: { type: 'said', name: 'ada', phrase: 'free text' } });
  say(changes({ gone: [own.id] }));
  expect([west.federation.totals.refused, west.names()]).toEqual([7, ['ada', 'bob']]);

  say(changes({ people: [{ ...own, id: `${from}:99`, name: '\x1b[2Jeve' }] }));
  expect(west.names()).toContain('?[2Jeve');
  say({ type: 'steps', match: bob.stay().round.id, from: bob.state().steps, log: '////' });
  await wait(1000);
  expect([bob.stay().ended, ada.stay().ended]).toEqual([expect.stringContaining('cannot be shown'), null]);
});

async function duelAcross(count = 2) {
  const [east, west, ...more] = await servers(count);
  const ada = await east.enter('ada', DUEL);
  await east.wait(300);
  const bob = await west.enter('bob', DUEL);
  await east.wait(300);
  const move = ({ seat, state }) => seat.send(state().snapshot.legal[0]);
  move(ada);
  await east.wait(300);
  return { east, west, more, ada, bob, move, wait: east.wait };
}

test('a player whose server has just died has their seat at once by another, before anyone has noticed', async () => {
  const { east, west, more, ada, wait } = await duelAcross(3);
  west.cut = true;
  await wait(700);
  const back = await more[0].enter('bob', DUEL);
  await wait();
  expect(back.stay()).toMatchObject({ room: { code: ada.code, names: ['ada', 'bob'] }, round: { seats: [1] } });
  await wait(SILENT_MS + 1000);
  expect([ada.state().outcome, ada.stay().event.what, east.recorded]).toEqual([null, 'arrived', []]);
});

test('a move made while the relay restarts is played, once, on the match that the player already had', async () => {
  const { east, west, ada, bob, move, wait } = await duelAcross();
  const { round } = bob.stay();
  for (const { federation } of [east, west]) federation.down('gone');
  move(bob);
  await wait(200);
  for (const { federation } of [east, west]) federation.up();
  await wait(1500);
  expect([bob.stay().round, bob.state().steps, ada.state().steps]).toEqual([round, 2, 2]);
  expect(bob.stay().round.match).toBe(round.match);
});

test('the turn clock stands still through a frozen relay, even one that froze in its last second', async () => {
  const { east, west, ada, bob, move, wait } = await duelAcross();
  await wait(ROOM_MS.turn - 1500);
  west.cut = true;
  await wait(ROOM_MS.turn + ROOM_MS.away);
  west.cut = false;
  await wait(3000);
  move(bob);
  await wait(300);
  expect([ada.state().outcome, ada.state().steps]).toEqual([null, 2]);
  ada.seat.giveUp();
  expect(east.recorded).toMatchObject([{ cutShort: false, players: [{ isExcused: false }, { isExcused: false }] }]);
});

test.each([
  ['lasts too long', ({ wait }) => wait(ROOM_MS.unreachable)],
  ['outlasts the rival', ({ ada }) => ada.seat.giveUp()],
])('a duel whose outage %s is cut short, and nobody wins', async (_, end) => {
  const duel = await duelAcross();
  duel.west.cut = true;
  await duel.wait(SILENT_MS + 1000);
  await end(duel);
  expect(duel.east.recorded).toMatchObject([{ cutShort: true, replay: { players: [{ left: 'outage' }, {}] } }]);
  expect(verifyReplay(duel.east.recorded[0].replay, GAMES).store.getState().snapshot.ending.winner).toBe('neither');
});

test('a Melee that went on without a player through our outage excuses that player alone', async () => {
  const { east, west, wait } = await meleeAcross();
  west.cut = true;
  await wait(SILENT_MS + 600);
  west.cut = false;
  await wait(2000);
  east.lobby.close();
  expect(east.recorded[0].players.map(({ isExcused }) => isExcused)).toEqual([false, true]);
});
