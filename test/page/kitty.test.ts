import { expect, test } from 'vitest';
import { kittySequence } from '../../source/arcade/page/input/kitty.js';
import { Decoder } from '../../source/kit/terminal/input/decoder.js';
import { TestClock } from '../support/test-clock.js';

function decoded(text) {
  const events = [];
  new Decoder(
    new TestClock(),
    (event) => events.push(event),
    () => {},
  ).feed(Buffer.from(text));
  return events;
}

const NAMES =
  'up down left right home end pageup pagedown insert delete tab enter escape space backspace a 7 ; é'.split(' ');

test('every key that an action can be bound to reaches the app by its name, down and up', () => {
  for (const name of [...NAMES, ...Array.from({ length: 12 }, (_, at) => `f${at + 1}`)]) {
    const actions = ['press', 'repeat', 'release'];
    const events = decoded(actions.map((action) => kittySequence({ name }, action)).join(''));
    expect(events).toMatchObject(actions.map((action) => ({ key: name, action })));
  }
});

test.each([
  [
    { name: 'a', text: 'A', place: 'a', shift: true },
    { key: 'a', text: 'A' },
  ],
  [
    { name: 'ц', text: 'ц', place: 'w' },
    { key: 'ц', place: 'w' },
  ],
  [
    { name: '?', text: '?', shift: true },
    { key: '?', text: '?' },
  ],
  [
    { name: '9', keypad: 9 },
    { key: '9', keypad: 9 },
  ],
])('%j keeps its text and its place', (key, event) => {
  expect(decoded(kittySequence(key, 'press'))).toMatchObject([event]);
});
