import { expect, test } from 'vitest';
import { room } from '../../source/arcade/cli/screens.js';
import { ROOM_MS } from '../../source/arcade/lobby/room/tuning.js';
import { LEFT } from '../../source/games/comets/engine/command.js';
import { DUEL, QUICK, testLobby } from '../lobby/test-lobby.js';
import { renderScreen, testVenue } from '../support/render-screen.js';

/** Ada at a screen, and Bob with none. */
async function inRoom(wish, size) {
  const venue = testVenue();
  const lobby = testLobby({ clock: venue.clock });
  const place = lobby.arrive('ada');
  const screen = await renderScreen(room(place, wish), { size, venue: { ...venue, lobby: place } });
  await lobby.wait();
  const bob = await lobby.enter('bob', wish);
  await lobby.wait(100);
  const ownKeys = () => bob.stay().round.match.logFrom(bob.state().steps - 1)[0];
  return { ...lobby, screen, bob, ownKeys };
}

test('a key counts from the very next tick, and help releases it while the room plays on', async () => {
  const { screen, bob, ownKeys, clock, wait } = await inRoom(QUICK);
  const from = bob.state().steps;
  screen.key('left', 'press');
  while (bob.state().steps === from) clock.advance(1);
  expect(ownKeys()).toBe(LEFT);
  screen.press('?');
  await wait(200);
  expect(ownKeys()).toBe(0);
  expect(bob.state().steps).toBeGreaterThan(from + 10);
});

test('a Melee ends on a podium with the standing, and Enter asks for the rematch', async () => {
  const { screen, bob, clock, wait } = await inRoom(QUICK, '40x16');
  while (!bob.state().outcome) {
    screen.press('left');
    bob.send('active');
    clock.advance(20_000);
  }
  await wait(3000);
  expect(screen.picture()).toContain('Well played, ada.');
  screen.press('5', 'c', 'enter');
  expect(screen.seen.copied).toEqual([expect.stringMatching(/Melee\n.*o\. \d of \d: .* points?\n.* replay c0ffee$/)]);
  await wait();
  expect(bob.stay().event).toMatchObject({ type: 'said', phrase: 'good' });
  screen.press('enter');
  await wait(500);
  expect(screen.picture()).toContain('Starts in 10');
  bob.send('rematch');
  await wait(500);
  expect(screen.picture()).toMatch(/3:00|2:59/);
});

test.each(['40x12', '100x12'])(
  'at %s a duel keeps its board, and the turn clock shares the row of keys',
  async (size) => {
    const { screen, wait } = await inRoom(DUEL, size);
    await wait(5000);
    expect(screen.picture().split('\n').at(-1)).toMatch(/5\d s left.*back/);
    expect(screen.picture()).not.toContain('needs');
  },
);

test("the room's card copies the invitation", async () => {
  const { screen, bob } = await inRoom(DUEL);
  screen.press('c');
  expect(screen.seen.copied).toEqual([]);
  screen.press('c');
  expect(screen.seen.copied).toEqual([expect.stringContaining(`join ${bob.stay().room.code}`)]);
});

test('Back asks before it forfeits a duel, and any other key stays', async () => {
  const { screen, bob, wait } = await inRoom(DUEL);
  for (const key of ['escape', 'left', 'b']) screen.press(key);
  await wait();
  expect([bob.state().outcome, screen.picture()]).toEqual([null, expect.stringContaining('Leave, and lose')]);
  screen.press('escape');
  await wait();
  expect(bob.state().snapshot.ending).toEqual({ winner: 1, resigned: [0] });
});

test('a duel that is lost on time says so, and its loser hears of the call for a rematch', async () => {
  const { screen, bob, wait } = await inRoom(DUEL, '100x30');
  await wait(ROOM_MS.turn + 5000);
  expect(screen.picture()).toContain('Dog X ran out of time');
  bob.seat.rematch();
  await wait(500);
  expect(screen.picture()).toContain('bob wants a rematch. Enter accepts.');
});

test('an idle pilot is warned, and a key keeps the seat', async () => {
  const { screen, bob, clock, wait } = await inRoom(QUICK);
  clock.advance(ROOM_MS.idleSeat - 10_000);
  await wait(500);
  expect(screen.picture()).toMatch(/Press a key to stay\. +(9|10) s left/);
  screen.press('left');
  await wait(600);
  expect([screen.picture().includes('Press a key'), bob.stay().room.isWarned]).toEqual([false, true]);
});

test('the count of watchers is among the keys, and off the board', async () => {
  const { screen, bob, arrive, wait } = await inRoom(DUEL, '80x24');
  arrive('cy').change({ watching: bob.stay().round.id });
  await wait(500);
  await expect
    .poll(() =>
      screen
        .picture()
        .split('\n')
        .findIndex((row) => row.includes('1 watching')),
    )
    .toBe(23);
});
