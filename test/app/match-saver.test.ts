import { expect, test, vi } from 'vitest';
import { MatchSaver } from '../../source/arcade/app/play/match-saver.js';
import { matchAtStart } from '../../source/kit/rules/replay/replay.js';
import { games, unfinished, WIN } from '../storage/toy-games.js';
import { TestClock } from '../support/test-clock.js';

function kept() {
  const clock = new TestClock();
  const storage = { save: vi.fn(), record: vi.fn(), discard: vi.fn() };
  const match = matchAtStart(unfinished(1), games);
  const saver = new MatchSaver({ clock, storage, player: 'ada' }, match, 'id');
  const savedSteps = () => storage.save.mock.calls.map(([, , { steps }]) => steps);
  return { clock, storage, match, saver, savedSteps };
}

test('a match is saved every three seconds of play, and not at rest', () => {
  const { clock, match, savedSteps } = kept();
  for (let second = 0; second < 12; second++) {
    match.play(1);
    clock.advance(1000);
  }
  clock.advance(60_000);
  expect(savedSteps()).toEqual([3, 6, 9, 12]);
});

test('leaving saves at once', () => {
  const { match, saver, savedSteps } = kept();
  match.play(1);
  saver.close();
  expect(savedSteps()).toEqual([1]);
});

test('a finished match is recorded, and no save follows', () => {
  const { clock, storage, match, saver, savedSteps } = kept();
  match.play(1);
  match.play(WIN);
  clock.advance(60_000);
  saver.close();
  expect(storage.record).toHaveBeenCalledOnce();
  expect(savedSteps()).toEqual([]);
});

test('an abandoned match is discarded, and no save follows', () => {
  const { clock, storage, match, saver, savedSteps } = kept();
  match.play(1);
  saver.abandon();
  clock.advance(60_000);
  expect(storage.discard).toHaveBeenCalledWith('ada', 'id');
  expect(savedSteps()).toEqual([]);
});
