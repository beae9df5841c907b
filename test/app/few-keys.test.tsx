import { describe, expect, test } from 'vitest';
import { menu } from '../../source/arcade/cli/screens.js';
import { herded } from '../support/played.js';
import { clickOn } from '../support/pointing.js';
import { renderScreen, testVenue } from '../support/render-screen.js';

/** The menu in a phone's window, for a player with a name and two games. */
async function phone() {
  const venue = testVenue();
  await venue.storage.rename('local', 'Old');
  for (const seed of 'ab') await venue.storage.record('local', seed, await herded('clowder', seed));
  const screen = await renderScreen(menu(), { venue, size: '45x16', keyboard: 'presses', flags: { calm: true } });
  const sees = (text) => expect.poll(screen.picture).toMatch(text);
  return { ...screen, sees, profile: () => venue.storage.profile('local') };
}

describe('with letters and Enter alone', () => {
  test('the second place is replayed, help is read, and the arcade is left', async () => {
    const screen = await phone();
    screen.press(...'jjj', 'enter');
    await screen.sees('seed a');
    screen.press('enter', 's', 'enter');
    await screen.sees('0/8');
    screen.press(...'dddddddd');
    await screen.sees('8/8');
    screen.press('i', 'd');
    await screen.sees('A number in the menu');
    screen.press(...'bbbb');
    await screen.sees('❯ Scores');
    screen.press('b');
    expect(screen.seen.quit).toBe(true);
  });

  test('a name is replaced, and a reset is cancelled', async () => {
    const screen = await phone();
    screen.press(...'ssss', 'enter');
    await screen.sees('Old');
    screen.press('enter', ...'bib', 'enter', 's', 'd', 'w', 'w', 'enter');
    await screen.sees('Reset everything?');
    screen.press('b');
    expect(screen.picture()).not.toContain('Reset everything?');
    expect(await screen.profile()).toMatchObject({ name: 'bib', settings: { theme: 'dark' } });
  });
});

describe('with the mouse alone', () => {
  async function opened(label) {
    const screen = await phone();
    clickOn(screen, label);
    return screen;
  }

  test('a place is replayed, and a tab is chosen', async () => {
    const screen = await opened('Scores');
    await screen.sees('seed a');
    clickOn(screen, 'seed a');
    await screen.sees('0/8');
    clickOn(screen, 'back', 'Stats');
    await screen.sees('Day streak');
  });

  test('a name is entered and a value turned back, and nothing under a dialog is clicked', async () => {
    const screen = await opened('Settings');
    await screen.sees('Old');
    clickOn(screen, 'Name', 'A B', 'D E', 'Q R', 'delete', 'A B', 'back', 'keep', 'Theme', '‹');
    expect(await screen.profile()).toMatchObject({ name: 'Ada', settings: { theme: 'colour-blind' } });
  });

  test('the mouse outlasts its own setting until Settings is left', async () => {
    const screen = await opened('Settings');
    clickOn(screen, 'Mouse', '‹');
    expect([screen.session.settings.getState().mouse, screen.seen.mouse]).toEqual(['off', 'clicks']);
    clickOn(screen, 'back');
    expect(screen.seen.mouse).toBe('off');
  });

  test('Comets is started, paused by a hint that did not fit, and left', async () => {
    const screen = await opened('Comets');
    clickOn(screen, 'Arcade', 'mouse');
    expect(screen.seen.mouse).toBe('motion');
    screen.click(20, 3);
    expect(screen.picture()).not.toContain('Ready');
    for (let turns = 0; turns < 6 && !screen.picture().includes('pause'); turns++) clickOn(screen, '»');
    clickOn(screen, 'pause');
    expect(screen.picture()).toContain('Paused');
    clickOn(screen, 'back', 'back', 'quit');
    expect(screen.seen.quit).toBe(true);
  });
});
