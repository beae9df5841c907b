import { expect, test } from 'vitest';
import { DESKTOP, PHONE, sharedArcade, thumbsOf } from './browser.js';

const arcade = sharedArcade();
const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 720 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 340 }, colorScheme: 'light' };

async function openPhone(path, device) {
  const phone = await arcade.open(path, device);
  const button = (name) => phone.page.getByRole('button', { name, exact: true });
  return { ...phone, button, press: (name) => button(name).tap() };
}

/** The buttons in sight that are smaller than a thumb, or have no name. */
const unfitButtons = (page) =>
  page.locator('button:visible').evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { width, height } = button.getBoundingClientRect();
        return Math.min(width, height) < 44 || !(button.ariaLabel ?? button.textContent);
      })
      .map(({ outerHTML }) => outerHTML),
  );

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

test('sideways, a finger scrolls the settings and turns one, and help speaks of touch', async () => {
  const { page, context, button, press, sees, picture } = await openPhone('', SIDEWAYS);
  await press('Settings');
  await press('Theme auto: next');
  await button('Theme dark').waitFor();
  expect(await unfitButtons(page)).toEqual([]);

  const { x, y } = await button('Theme dark').boundingBox();
  const devTools = await context.newCDPSession(page);
  const finger = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await finger('touchStart', { x: x + 20, y });
  for (let gone = 20; gone < y; gone += 20) await finger('touchMove', { x: x + 20, y: y - gone });
  await finger('touchEnd');
  await sees('Steering');
  expect(await button('Theme dark').getAttribute('aria-current')).toBe('true');

  await button('help').focus();
  await page.keyboard.press('Enter');
  await sees('Tap a row');
  expect(await picture()).not.toMatch(/Keyboard:|Editor/);
});

test.each([
  ['upright', UPRIGHT],
  ['sideways', SIDEWAYS],
])("%s, Today's games and days are buttons", async (name, device) => {
  const { page, press, sees, shoot } = await openPhone('', device);
  await page.getByRole('button', { name: 'Today' }).tap();
  await sees('Everyone today');
  await shoot(`today-${name}`);
  expect(await unfitButtons(page)).toEqual([]);
  await press('Earlier');
  await sees('Everyone that day');
  await press('Easy daily');
  await press('play');
  await sees('Turn 1');
});

test('in a puzzle and a Duel, the first tap previews and the second plays', async () => {
  const { page, press, sees, picture } = await openPhone('#cats/--mode/puzzle/--seed/a', UPRIGHT);
  await press('Square 1');
  await press('Square 5');
  await sees('If the dog goes to 5');
  expect(await picture()).toContain('Turn 1');
  expect(await unfitButtons(page)).toEqual([]);
  await press('Square 5');
  await sees('Turn 2');

  await page.evaluate(() => (location.hash = '#cats/--mode/duel/--seed/a'));
  await press('Square 9');
  await press('Square 14');
  await sees(/\b14\b.*:/);
  expect(await picture()).toContain('Turn 1');
  await press('Square 14');
  await sees('Turn 3');
});

test.each([
  ['upright', UPRIGHT],
  ['sideways', SIDEWAYS],
])('%s, the stick fires by itself, and no button of a dialog lies under the pad', async (_, device) => {
  const phone = await openPhone('#comets/--mode/classic/--seed/a', device);
  const { page, button, press, sounds, sees } = phone;
  const boxesOf = async (selector) =>
    Promise.all((await page.locator(selector).all()).map((each) => each.boundingBox()));
  await sees('Ready?');
  const pad = await boxesOf('#pad .thumb');
  const underPad = async () =>
    (await boxesOf('#targets button, #actions button')).filter((box) => pad.some((thumb) => overlap(box, thumb)));
  expect(pad).toHaveLength(2);

  const hold = await thumbsOf(phone);
  await hold('left');
  // A browser makes no sound until a finger has been lifted.
  await hold();
  await expect.poll(() => sounds).toContain('fire');
  await press('pause');
  await press('use buttons');
  await button('Turn left').waitFor();
  await sees('Paused');
  expect(await underPad()).toEqual([]);
  expect(await unfitButtons(page)).toEqual([]);

  await press('restart');
  await sees('Restart?');
  await press('go on');
  await button('pause').waitFor();
  await hold('thrust');
  await button('play again').waitFor({ timeout: 50_000 });
  expect(await underPad()).toEqual([]);
  await hold();
  await press('play again');
  await sees('Ready?');
});

test('a desktop keeps its line of keys until a finger touches it', async () => {
  const { page, sees, picture } = await arcade.open('', DESKTOP);
  await sees('Enter choose');
  const comets = page.getByRole('button', { name: 'Comets', exact: true });
  expect(await comets.count()).toBe(0);
  await page.dispatchEvent('body', 'pointerup', { pointerType: 'touch' });
  await comets.waitFor();
  await expect.poll(picture).not.toContain('Enter choose');
  await page.keyboard.press('Enter');
  await sees('Voyage');
});
