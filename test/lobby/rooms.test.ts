import { expect, test } from 'vitest';
import { ENTRY_RATES, ROOM_MS, WRONG_CODE_RATES } from '../../source/arcade/lobby/room/tuning.js';
import { GAMES } from '../../source/games/catalogue.js';
import { LEFT } from '../../source/games/comets/engine/command.js';
import { melee } from '../../source/games/comets/engine/multiplayer/melee/melee.js';
import { verifyReplay } from '../../source/kit/rules/replay/replay.js';
import { TestClock } from '../support/test-clock.js';
import { DUEL, PRIVATE, PRIVATE_DUEL, QUICK, testLobby } from './test-lobby.js';

const sitters = ({ state }) => state().snapshot.seats.flatMap((seat) => seat?.sitter ?? []);
const lastCommand = (viewer, player = viewer) =>
  viewer.stay().round.match.logFrom(viewer.state().steps - 1)[player.stay().round.seats[0]];

test('one person is fighting bots at once, and the next takes the seat of one', async () => {
  const { enter, wait } = testLobby();
  const ada = await enter('ada', QUICK);
  // In a public room every bot paces the people, and sits as a fair one.
  expect(sitters(ada)).toEqual(['player', 'fair', 'fair', 'fair']);
  const bob = await enter('bob', QUICK);
  await wait(50);
  expect(bob.code).toBe(ada.code);
  expect(sitters(ada).filter((each) => each === 'player')).toHaveLength(2);
  expect(sitters(ada)).toHaveLength(4);
  expect(ada.stay().event).toMatchObject({ name: 'bob', what: 'arrived' });
});

test('quick play takes the room with most people that has a seat, and never a private one', async () => {
  const { enter } = testLobby();
  const secret = await enter('shy', PRIVATE);
  const crowd = [];
  for (let n = 0; n < 9; n++) crowd.push(await enter(`p${n}`, QUICK));
  expect(new Set(crowd.slice(0, 8).map(({ code }) => code)).size).toBe(1);
  expect([secret.code, crowd[0].code]).not.toContain(crowd[8].code);
  expect((await enter('late', { code: crowd[0].code })).stay().ended).toMatch(/^That room is full/);
  crowd[0].seat.giveUp();
  expect((await enter('next', QUICK)).code).toBe(crowd[1].code);
});

test('a private room is seen only by its code, and then only if every member allows it', async () => {
  const { enter, arrive } = testLobby();
  const [ada, stranger, friend] = [await enter('ada', PRIVATE), arrive('stranger'), arrive('friend')];
  const match = ada.stay().round.id;
  const id = await friend.find(ada.code);
  expect([friend.crowd.rooms, friend.maySee(match)]).toMatchObject([[{ id, match }], true]);
  expect([stranger.crowd.rooms, stranger.maySee(match)]).toEqual([[], false]);
  expect(stranger.crowd.people[0]).toMatchObject({ name: 'ada', match: null, status: 'in a private room' });
  expect(JSON.stringify(stranger.crowd)).not.toContain(ada.code);
  await expect(stranger.find(id)).rejects.toThrow('That game is over');
  expect((await enter(stranger, { id })).stay().ended).toBe('The room has closed.');

  await enter('bob', { code: ` ${ada.code.toUpperCase()}.` }, { watchable: false });
  expect([friend.crowd.rooms, friend.maySee(match)]).toMatchObject([[{ match: null, hiddenBy: 'bob' }], false]);
});

test('watching is no way round the limit on wrong codes', async () => {
  const eve = testLobby().arrive('eve');
  for (let n = 0; n < WRONG_CODE_RATES.visitor.burst; n++)
    await expect(eve.find('aaaaaa')).rejects.toThrow('No room has');
  await expect(eve.find('aaaaaa')).rejects.toThrow('Too many wrong codes');
});

test('keys stand until they change, a tap between ticks is kept, and no command gives a seat away', async () => {
  const { enter, wait, clock } = testLobby();
  const ada = await enter('ada', QUICK);
  const from = ada.state().steps;
  for (const command of [LEFT, 0]) ada.send('keys', { command });
  clock.advance(40);
  expect([...ada.stay().round.match.logFrom(from)].filter((_, at) => at % 8 === 0)).toEqual([LEFT, 0]);
  for (const command of [melee.sharing.leave, melee.sharing.sit('hard'), 255, 1.5, LEFT]) {
    ada.send('keys', { command });
    await wait(100);
    expect(lastCommand(ada)).toBe(command === LEFT ? LEFT : 0);
  }
});

test('a dropped key has its seat kept, with its keys released, for 30 seconds', async () => {
  const { enter, arrive, wait } = testLobby();
  const ada = await enter('ada', PRIVATE);
  const bob = await enter('bob', { code: ada.code });
  bob.send('keys', { command: LEFT });
  bob.place.leave();
  await wait(ROOM_MS.away - 1000);
  expect(lastCommand(ada, bob)).toBe(0);
  const again = arrive('bob');
  const back = await enter(again, again.keptRoom);
  expect(back.stay().round.seats[0]).toBe(bob.stay().round.seats[0]);
  expect(ada.stay().event).toMatchObject({ name: 'bob', what: 'returned' });
  expect(ada.state().players).toHaveLength(2);
  again.leave();
  ada.send('active');
  await wait(ROOM_MS.away + 300);
  expect(arrive('bob').keptRoom).toBeNull();
  expect(sitters(ada).filter((each) => each === 'player')).toHaveLength(1);
});

test('an idle seat is freed and can be had again, and a round with nobody in it ends', async () => {
  const { enter, wait, recorded } = testLobby();
  const ada = await enter('ada', QUICK);
  await wait(ROOM_MS.idleSeat + 300);
  expect(ada.stay()).toMatchObject({ round: { seats: [] }, event: { what: 'idle' } });
  expect(recorded).toMatchObject([{ cutShort: false }]);
  ada.send('rematch');
  await wait();
  expect([ada.stay().round.seats[0], ada.state().outcome]).toEqual([0, null]);
});

test('someone alone in a private room keeps their seat, and has the full time once a friend is there', async () => {
  const { enter, wait } = testLobby();
  const ada = await enter('ada', PRIVATE);
  await wait(ROOM_MS.idleSeat + 300);
  await enter('bob', { code: ada.code });
  await wait(1000);
  expect(ada.stay().round.seats[0]).toBe(0);
  await wait(ROOM_MS.idleSeat);
  expect(ada.stay().round.seats).toEqual([]);
});

test('going in and out, or asking again for a seat, cannot keep the others busy', async () => {
  const { enter, arrive, wait } = testLobby();
  const [ada, pest, heard] = [await enter('ada', QUICK), arrive('pest'), []];
  for (let n = 0; n < ENTRY_RATES.visitor.burst; n++) await enter(pest, QUICK);
  expect((await enter(pest, QUICK)).stay().ended).toMatch(/very fast/);
  ada.seat.store.subscribe((stay) => heard.push(stay));
  ada.send('rematch');
  await wait();
  expect(heard).toEqual([]);
});

test('phrases are rationed', async () => {
  const { enter, wait } = testLobby();
  const [ada, heard] = [await enter('ada', QUICK), []];
  ada.seat.store.subscribe(({ event }) => heard.push(event.phrase));
  for (let n = 0; n < 20; n++) ada.send('say', { phrase: 'oops' });
  await wait();
  expect(heard).toEqual(['oops', 'oops', 'oops']);
});

test('closing records a round once, as a replay that verifies and names who left', async () => {
  const { lobby, enter, wait, recorded } = testLobby();
  const [ada, bob] = [await enter('ada', QUICK), await enter('bob', QUICK, { bot: 'hunter.py' })];
  await wait(500);
  bob.seat.giveUp();
  await wait(500);
  lobby.close();
  lobby.close();
  await wait(500);
  expect(recorded).toMatchObject([{ cutShort: true, isPublic: true }]);
  expect(recorded[0].players).toMatchObject([{ player: 'ada' }, { player: 'bob', name: 'hunter.py', isBot: true }]);
  const { results } = verifyReplay(recorded[0].replay, GAMES).store.getState().outcome;
  for (const { seat, since } of recorded[0].players)
    expect(results).toContainEqual(expect.objectContaining({ seat, since }));
  expect(ada.stay().ended).toMatch(/^The server has stopped/);
});

test("what a member's app throws in the tick goes to that member's clock, and the room plays on", async () => {
  const { enter, wait } = testLobby();
  const [ada, clock] = [await enter('ada', QUICK), new TestClock()];
  const bob = await enter('bob', QUICK, { clock });
  clock.advance(0);
  bob.stay().round.match.store.subscribe(() => JSON.parse(''));
  await wait(1000);
  expect(ada.state().steps).toBeGreaterThan(55);
  expect(() => clock.advance(0)).toThrow(SyntaxError);
});

test('a room that crashes is reported, and closes alone', async () => {
  const errors = [];
  const { enter, wait } = testLobby({ report: (error) => errors.push(error) });
  const sharing = { ...melee.sharing, bot: () => ({ choose: () => JSON.parse('') }) };
  const broken = await enter('ada', { plan: { ...PRIVATE.plan, game: { ...melee, sharing } } });
  const bob = await enter('bob', QUICK);
  await wait(500);
  expect([broken.stay().ended, errors.length]).toEqual(['The room has closed.', 1]);
  expect(bob.state().steps).toBeGreaterThan(25);
});

test('a public duel waits a moment for a person before a bot sits, and a private one waits for the friend', async () => {
  const { enter, wait } = testLobby();
  const [ada, bob] = [await enter('ada', DUEL), await enter('bob', PRIVATE_DUEL)];
  expect(ada.stay()).toMatchObject({ round: null, room: { countdown: { to: 'round', ms: ROOM_MS.opponent } } });
  await wait(ROOM_MS.opponent + 300);
  expect(ada.state().players).toHaveLength(1);
  await wait(ROOM_MS.idleMember);
  expect(bob.stay()).toMatchObject({ round: null, ended: null });
  await enter('cy', { code: bob.code });
  expect(bob.state().players.map(({ name }) => name)).toEqual(['bob', 'cy']);
});

test('the turn clock forfeits a duel, and the rematch changes who begins', async () => {
  const { enter, wait, recorded } = testLobby();
  const [ada, bob] = [await enter('ada', DUEL), await enter('bob', DUEL)];
  await wait(ROOM_MS.turn + 300);
  expect(bob.stay()).toMatchObject({ event: { name: 'ada', what: 'late' }, room: { standing: 'Well played, bob.' } });
  expect(bob.state().outcome.results.map(({ won }) => won)).toEqual([false, true]);
  bob.send('rematch');
  await wait(1000);
  expect(ada.stay().room.countdown).toMatchObject({ to: 'round' });
  ada.send('rematch');
  await wait();
  expect([ada, bob].map(({ stay }) => stay().round.seats[0])).toEqual([1, 0]);
  expect(recorded).toHaveLength(1);
});
