import { expect, test } from 'vitest';
import { CrowdFeed } from '../../source/arcade/server/clients/crowd-feed.js';
import { testLobby } from '../lobby/test-lobby.js';

const playing = (id, score) => ({ match: { id, title: 'Arcade', tableName: 'Arcade', score, inPublicRoom: false } });

test('in a large crowd a watcher hears at once of the player they watch, and of the others later', async () => {
  const { arrive, clock, wait } = testLobby();
  const [ada, bob] = Array.from({ length: 120 }, (_, at) => arrive(`player ${at}`));
  ada.change(playing('game:1', '10'));
  bob.change(playing('game:2', '10'));
  const watcher = arrive('watcher');
  const known = new Map();
  const hear = ({ people = [], gone = [] }) => {
    for (const person of people) known.set(person.id, person);
    for (const id of gone) known.delete(id);
  };
  new CrowdFeed(watcher, clock, hear, () => {}).look();
  watcher.change({ watching: 'game:1' });
  await wait(500);
  const scores = () => [ada, bob].map(({ id }) => known.get(id)?.match?.score);

  ada.change(playing('game:1', '20'));
  bob.change(playing('game:2', '20'));
  await wait(500);
  expect(scores()).toEqual(['20', '10']);
  await wait(25_000);
  expect(scores()).toEqual(['20', '20']);

  bob.change(playing('game:2', '30'));
  watcher.change({ watching: null });
  await wait(500);
  expect(scores()).toEqual(['20', '30']);
});
