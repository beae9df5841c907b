import { expect, test } from 'vitest';
import { SettingsScreen } from '../../source/arcade/app/settings/settings-screen.js';
import { menu } from '../../source/arcade/cli/screens.js';
import { renderScreen, testVenue } from '../support/render-screen.js';
import { TOYS } from '../toys/catalogue.js';

const toyVenue = (changes) => testVenue({ catalogue: TOYS, ...changes });

async function open({ venue = toyVenue(), ...options } = {}) {
  const screen = await renderScreen([...menu(), <SettingsScreen key="settings" />], { venue, ...options });
  const profile = () => screen.venue.storage.profile(screen.venue.player);
  await profile();
  const mark = (label) => {
    const marked = new RegExp(`[❯>] ${label}`);
    for (let tries = 0; tries < 20 && !marked.test(screen.picture()); tries++) screen.press('down');
    expect(screen.picture()).toMatch(marked);
  };
  const choose = (...labels) => {
    for (const label of labels) {
      mark(label);
      screen.press('enter');
    }
  };
  return { ...screen, profile, mark, choose };
}

test('a setting has a line and a sample, and a change is stored', async () => {
  const screen = await open({ venue: testVenue() });
  screen.mark('Theme');
  screen.press('left');
  expect(screen.picture()).toMatchSnapshot();
  expect((await screen.profile()).settings).toEqual({ theme: 'colour-blind' });
  screen.resize('40x12');
  expect(screen.picture()).toMatchSnapshot('smallest');
});

test('a moving sample comes to rest', async () => {
  const screen = await open();
  screen.choose('Mouse');
  expect(screen.venue.clock.timers.size).toBe(1);
  screen.wait(3000);
  screen.wait(1);
  expect(screen.venue.clock.timers.size).toBe(0);
});

test('being watched is offered on a server alone', async () => {
  expect((await open()).picture()).not.toContain('Be watched');
  const screen = await open({ venue: toyVenue({ player: 'SHA256:me' }) });
  screen.choose('Be watched');
  expect((await screen.profile()).settings).toEqual({ watchable: false });
});

test('a flag overrides a stored setting without being stored', async () => {
  const venue = testVenue();
  await venue.storage.changeSettings('local', { glyphs: 'blocks', theme: 'light' });
  const screen = await open({ venue, flags: { glyphs: 'ascii', calm: true } });
  await expect.poll(screen.picture).toMatch(/Theme +light.*\n.*Glyphs +ascii.*\n.*Calm +on/);
  screen.choose('Auto-fire');
  expect((await screen.profile()).settings).toEqual({ glyphs: 'blocks', theme: 'light', autoFire: true });
});

test('a name takes any key as text, up to its limit, and Esc keeps the old one', async () => {
  const screen = await open();
  screen.press('enter', ...`O'"?猫\u202e`, 'space', 'space', 'x', 'backspace', ...'1'.repeat(20), 'enter');
  const name = `O'"?猫 ${'1'.repeat(10)}`;
  expect(screen.picture()).toContain(name);
  screen.press('enter', 'backspace', 'escape');
  expect((await screen.profile()).name).toBe(name);
});

test('a removed name is refused', async () => {
  const screen = await open();
  await screen.venue.storage.removeName('rude');
  screen.press('enter', ...'Rude', 'enter');
  await expect.poll(screen.picture).toMatch(/Name +\(none\)[\s\S]*cannot be used here/);
});

test('a new key plays the game and shows in its hints, in the next run too', async () => {
  const first = await open({ venue: testVenue() });
  first.choose('Comets', 'Fire');
  first.press('x');
  expect(first.picture()).toMatchSnapshot();
  const screen = await open({ venue: first.venue });
  screen.press('escape', '1', '1', 'space');
  await expect.poll(screen.picture).toMatch(/Ready[\s\S]*X fire/);
  screen.press('x');
  expect(screen.picture()).not.toContain('Ready');
});

test.each([
  ['Comets', 'Fire', 'p', 'P is already "Pause" in Comets.'],
  ['Comets', 'Fire', 'enter', 'Enter is already "Choose" in Comets.'],
  ['Menus', 'Back', 'space', 'Space is already "Fire" in Comets.'],
  ['Menus', 'Choose', '5', '5 already moves the dog in Herding Cats.'],
])('in %s, %s cannot be %s', async (topic, action, key, refusal) => {
  const screen = await open({ venue: testVenue() });
  screen.choose(topic, action);
  screen.press(key);
  expect(screen.picture()).toContain(refusal);
  expect((await screen.profile()).settings).toEqual({});
});

test.each([
  ['another key is taken', ['enter', 's'], 'j'],
  ['the prompt is left', ['enter', 's'], 'b'],
  ['the mark moves', ['left'], 'down'],
])('a refusal goes when %s', async (_, refused, then) => {
  const screen = await open({ flags: { keys: { 'snake.up': ['y'], 'snake.pause': ['up', 's'] } } });
  screen.choose('Snake');
  screen.mark('Up');
  screen.press(...refused);
  expect(screen.picture()).toContain('is already');
  screen.press(then);
  expect(screen.picture()).not.toMatch(/is already|cancel/);
});

test('a key that was stored before it became a default keeps its stored meaning', async () => {
  const venue = testVenue();
  await venue.storage.changeSettings('local', { 'key:comets.fire': ['b'], 'key:comets.pause': ['j'] });
  const screen = await open({ venue });
  await expect.poll(screen.picture).toContain('  Esc back');
  screen.press('j');
  expect(screen.picture()).toContain('❯ Theme');
  screen.press('escape', '1', '1', 'b');
  expect(screen.picture()).toContain('B fire');
  expect(screen.picture()).not.toContain('Ready');
  expect(Object.keys((await screen.profile()).settings).sort()).toEqual(['key:comets.fire', 'key:comets.pause']);
});

test('a key of the keypad is refused where its digit is', async () => {
  const screen = await open();
  screen.choose('Menus', 'Choose');
  screen.key('home', 'press', { keypad: 7 });
  expect(screen.picture()).toContain('Home counts as 7.');
});

test('a default that has since been given away is refused too', async () => {
  const screen = await open({ flags: { keys: { 'snake.up': ['x'], 'snake.pause': ['up'] } } });
  screen.choose('Snake');
  screen.mark('Up');
  screen.press('left');
  expect(screen.picture()).toContain('↑ is already "Pause" in Snake.');
});

test('whatever is stored, the arrows and Enter still reach the reset', async () => {
  const venue = toyVenue();
  const stored = { 'key:common.confirm': ['f9'], 'key:common.down': ['f8'], 'key:common.back': [] };
  await venue.storage.changeSettings('local', stored);
  const screen = await open({ venue });
  await expect.poll(screen.picture).toMatch(/F9 choose.*Esc back/);
  screen.choose('All keys');
  screen.press('enter');
  expect(screen.picture()).toContain('Enter choose');
  expect((await screen.profile()).settings).not.toHaveProperty(['key:common.confirm']);
});
