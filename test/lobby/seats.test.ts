import { expect, test } from 'vitest';
import { ENTRY_RATES, ROOM_MS, WRONG_CODE_RATES } from '../../source/arcade/lobby/room/tuning.js';
import { replayOf } from '../../source/kit/rules/replay/replay.js';
import { makeReplay, parseReplay } from '../../source/kit/rules/replay/replay-file.js';
import { TestClock } from '../support/test-clock.js';
import { DUEL, GUEST, PRIVATE_DUEL, QUICK, testLobby } from './test-lobby.js';

async function duel(options, first, second) {
  const lobby = testLobby(options);
  return { ...lobby, ada: await lobby.enter('ada', DUEL, first), bob: await lobby.enter('bob', DUEL, second) };
}

test.each([
  ['quick play', () => DUEL],
  ['its code', ({ code }) => ({ code })],
  ['the menu', (_, place) => place.keptRoom],
])('a key takes its own seat by %s, though its last connection seems alive', async (_, choose) => {
  const { ada, bob, arrive, enter } = await duel();
  const place = arrive('ada');
  const again = await enter(place, choose(ada, place));
  expect(again.stay()).toMatchObject({ room: { code: ada.code, names: ['ada', 'bob'] }, round: { seats: [0] } });
  expect(ada.stay().ended).toMatch(/another window/);
  ada.seat.giveUp();
  expect(bob.state().outcome).toBeNull();
});

test("one key cannot sit opposite itself, and a host's own invitation leaves the friend's seat free", async () => {
  const { enter } = testLobby();
  await enter('ada', DUEL);
  expect((await enter('ada', DUEL)).stay().room.names).toEqual(['ada']);
  const { code } = await enter('bob', PRIVATE_DUEL);
  await enter('bob', { code });
  expect((await enter('cy', { code })).stay().room.names).toEqual(['bob', 'cy']);
});

test("a guest's seat is opened by its seat code, and not by the address or the room's code", async () => {
  const { enter } = testLobby();
  const { code } = await enter('ada', QUICK);
  const first = await enter('guest 1', { code }, GUEST);
  first.place.leave();
  for (const [name, choice] of [
    ['guest 2', { code }],
    ['guest 3', QUICK],
  ]) {
    expect((await enter(name, choice, GUEST)).stay().room.names.at(-1)).toBe(name);
  }
  const back = await enter('guest 4', { code: first.stay().room.seatCode }, { ...GUEST, network: 'elsewhere' });
  expect(back.stay().room).toMatchObject({
    seat: first.stay().room.seat,
    names: ['ada', 'guest 1', 'guest 2', 'guest 3'],
  });
});

test('a private room waits five minutes for a host who is off sending its code', async () => {
  const { enter, clock, lobby } = testLobby();
  const [ada, bob] = [await enter('ada', PRIVATE_DUEL), await enter('bob', PRIVATE_DUEL)];
  for (const { place } of [ada, bob]) place.leave();
  clock.advance(ROOM_MS.invitation - 1000);
  const cy = await enter('cy', { code: ada.code });
  clock.advance(2 * ROOM_MS.away);
  await enter('ada', { code: ada.code });
  expect([cy.state().players.length, lobby.roomsHere]).toEqual([2, 1]);
});

test('a browser that is paired in mid-duel keeps its seat, under its new name', async () => {
  const { ada, bob, enter, recorded } = await duel({}, { player: 'browser', proofs: ['browser'] });
  const paired = await enter('Lovelace', { code: ada.code }, { player: 'key', proofs: ['browser', 'key'] });
  expect([paired.stay().round.seats, bob.stay().room.names]).toEqual([[0], ['Lovelace', 'bob']]);
  expect(bob.state().players.map(({ name }) => name)).toEqual(['Lovelace', 'bob']);
  bob.seat.giveUp();
  expect(recorded[0].players[0]).toMatchObject({ name: 'Lovelace', player: 'browser' });
});

test('closing the app in mid-duel keeps the seat, and a replay names why it was lost in the end', async () => {
  const { ada, bob, wait } = await duel();
  await ada.seat.close();
  await wait(ROOM_MS.away - 1000);
  expect([bob.state().outcome, ada.place.wayBack]).toEqual([null, ada.code]);
  await wait(2000);
  const { players } = parseReplay(makeReplay(replayOf(bob.stay().round.match)));
  expect(players.map(({ left }) => left)).toEqual(['away', undefined]);
});

test('time for which the server itself stood still is held against nobody', async () => {
  const [inner, frozen] = [new TestClock(), { ms: 0 }];
  const clock = {
    now: () => inner.now() + frozen.ms,
    date: () => inner.date(),
    after: (ms, action) => inner.after(ms, action),
    advance: (ms) => inner.advance(ms),
  };
  const { bob, wait } = await duel({ clock });
  frozen.ms = 2 * ROOM_MS.turn;
  await wait(ROOM_MS.turn - 1000);
  expect(bob.state().outcome).toBeNull();
  await wait(2000);
  expect(bob.state().players[0].left).toBe('late');
});

test("thirty guests at one address enter rooms at once, and one's wrong codes hold up no other", async () => {
  const { enter, arrive, wait } = testLobby();
  const clumsy = arrive('clumsy', GUEST);
  for (let n = 0; n < WRONG_CODE_RATES.visitor.burst; n++) await enter(clumsy, { code: 'aaaaaa' });
  const endings = [];
  for (let pair = 0; pair < 15; pair++) {
    const host = await enter('host', PRIVATE_DUEL, GUEST);
    endings.push(host.stay().ended, (await enter('friend', { code: host.code }, GUEST)).stay().ended);
  }
  expect(endings).toEqual(new Array(30).fill(null));
  await wait(ENTRY_RATES.visitor.everyMs);
  expect((await enter(clumsy, { code: 'aaaaaa' })).stay().ended).toMatch(/^Too many wrong codes/);
});

test('an address that guesses is refused even a right code, but never the way back to its own seats', async () => {
  const { ada, bob, enter, wait } = await duel({}, { network: 'school' }, GUEST);
  const { code } = await enter('cy', PRIVATE_DUEL);
  const attempt = async (name, typed, more = GUEST) => (await enter(name, { code: typed }, more)).stay().ended;
  for (let n = 0; n < WRONG_CODE_RATES.network.burst; n++) expect(await attempt('eve', 'aaaaaa')).toMatch(/^No room/);
  expect(await attempt('eve', code)).toBe('Too many wrong codes. Try again in 30 seconds.');
  expect(await attempt('di', 'aaaaaa', { network: 'elsewhere' })).toMatch(/^No room/);
  expect(await attempt('ada', ada.code, { network: 'school' })).toBeNull();
  expect(await attempt('bob', bob.stay().room.seatCode)).toBeNull();
  await wait(WRONG_CODE_RATES.network.everyMs);
  expect(await attempt('eve', code)).toBeNull();
});

test('a name that the operator removes leaves the room in which it is playing', async () => {
  const removed = new Set();
  const { enter, wait, lobby } = testLobby({ isRemoved: (name) => removed.has(name) });
  const [ada] = [await enter('ada', DUEL), await enter('Rude', DUEL)];
  const shown = () => JSON.stringify([ada.stay().room.names, ada.state().players, lobby.directory.crowd.rooms]);
  expect(shown()).toContain('Rude');
  removed.add('Rude');
  await wait(2 * ROOM_MS.scores);
  expect(shown()).not.toContain('Rude');
});
