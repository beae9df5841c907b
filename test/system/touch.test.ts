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

/** The buttons that are smaller than a thumb, have no name, or hang over the edge of their bar. */
const unfitButtons = (page) =>
  page.locator('button:visible').evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { width, height, right, bottom } = button.getBoundingClientRect();
        const bar = button.closest('#actions')?.getBoundingClientRect();
        return (
          (bar && (right > bar.right || bottom > bar.bottom)) ||
          Math.min(width, height) < 44 ||
          !(button.ariaLabel ?? button.textContent)
        );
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

test('no page of help names a key or the mouse', async () => {
  const { button, press, picture } = await openPhone('', { ...PHONE, viewport: { width: 820, height: 1180 } });
  await press('How to play');
  for (const topic of [
    'Comets',
    'Voyage',
    'Melee, Co-op',
    'Herding Cats',
    'Duel',
    'Rooms',
    'Ghosts',
    'Replays',
    'Menus',
  ]) {
    const before = await picture();
    await press(topic);
    await expect.poll(() => button(topic).getAttribute('aria-current')).toBe('true');
    await expect.poll(picture).toSatisfy((now) => (topic === 'Comets' ? now.includes('By touch') : now !== before));
    expect(await picture()).not.toMatch(/click|mouse|arrows|\bEnter\b|keyboard|\bpress|\bCtrl|point at/i);
  }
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
  const { page, button, press, sees, picture } = await openPhone('#cats/--mode/puzzle/--seed/a', UPRIGHT);
  await sees('Tap a square');
  await press('Square 1');
  await press('Square 5');
  await sees('If the dog goes to 5');
  expect(await picture()).toContain('Turn 1');
  expect(await unfitButtons(page)).toEqual([]);
  await press('Square 5');
  await sees('Turn 2');
  await press('pencil');
  await press('Square 1');
  await sees('Pencil: 1.');
  await button('rub out all').waitFor();
  expect(await page.locator('#actions').textContent()).not.toMatch(/pencil|Tap to look/);

  await page.evaluate(() => (location.hash = '#cats/--mode/duel/--seed/a'));
  await sees(/Tap a square[\s\S]*cats go/);
  // The panel lies under the board, and has room for whole words.
  await sees('Computer, fair');
  await sees('jump come come');
  await press('Square 9');
  await press('Square 14');
  await sees(/\b14\b.*:/);
  expect(await picture()).toContain('turn 1 of');
  await press('Square 14');
  await sees('turn 3 of');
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

  await press('go on');
  await press('pause');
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

test.each([
  ['upright', UPRIGHT],
  ['sideways', SIDEWAYS],
])("%s, a replay's buttons all fit, and a finger drags its bar", async (_, device) => {
  const { page, context, button, press, sees, find, picture } = await openPhone('#cats/--cats/2/--seed/a', device);
  for (let turn = 1; turn <= 12; turn++) {
    await sees(`Turn ${turn}`);
    await press('Square 5');
  }
  await press('replay');
  await button('Faster').waitFor();
  expect(await unfitButtons(page)).toEqual([]);
  await page.touchscreen.tap(...Object.values(await find('▶ Play')).slice(0, 2));
  await button('Step on').waitFor();
  expect(await unfitButtons(page)).toEqual([]);

  const { x, y } = await find('●');
  const devTools = await context.newCDPSession(page);
  const finger = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await finger('touchStart', { x, y: y - 15 });
  for (let to = x + 20; to < device.viewport.width - 20; to += 20) await finger('touchMove', { x: to, y: y - 15 });
  await finger('touchEnd');
  await expect.poll(picture).toContain('■ End');
});

test('a phone is told which way to turn, and has a button that starts the flight', async () => {
  const { page, button, press, sees, picture } = await openPhone('#cats/--size/9/--cats/5', UPRIGHT);
  await sees('Try the phone sideways');
  await page.evaluate(() => (location.hash = '#comets/--mode/arcade'));
  await sees('Turn the phone for a larger field');
  await page.setViewportSize(SIDEWAYS.viewport);
  await expect.poll(picture).toMatch(/^(?![\s\S]*Turn the phone)[\s\S]*Ready\?/);
  await press('start');
  await button('pause').waitFor();
});

test("sideways, a room's bar is clear of the pad, and one button sends the page's own link", async () => {
  const { page, press, find, picture } = await openPhone('#comets/--mode/melee/--private', SIDEWAYS);
  const [first, last] = [await find('invite'), await find(' ms')];
  const [left, right] = await Promise.all([0, 1].map((at) => page.locator('#pad .thumb').nth(at).boundingBox()));
  expect(first.x).toBeGreaterThan(left.x + left.width);
  expect(last.x + 2 * last.cell).toBeLessThan(right.x);
  await press('invite');
  await page.locator('#toast', { hasText: 'Copied' }).waitFor();
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
  expect(link).toContain(`${arcade.server.url}#join/`);
  expect(await picture()).toContain(link);
});

test('a friend who came by a link is asked before leaving, and shares a link to that very round', async () => {
  const host = await openPhone('#cats/--mode/duel/--private', UPRIGHT);
  await host.sees(/#join\/\w+/);
  const [room] = /#join\/\w+/.exec(await host.picture());
  const friend = await openPhone(room, SIDEWAYS);
  await friend.sees('Dog X to move');
  await friend.press('back');
  await friend.sees('Leave, and lose this game?');
  await friend.press('stay');

  const third = await openPhone(room, UPRIGHT);
  await third.page.locator('#toast', { hasText: 'That room is full, so you are watching.' }).waitFor();
  await third.sees('LIVE');

  const twin = await host.context.newPage();
  await twin.goto(host.page.url());
  await host.press('play here');
  await twin.getByRole('button', { name: 'play here' }).waitFor();
  await twin.close();
  await host.press('Square 14');
  await host.press('Square 14');
  await friend.sees('Your turn');

  await friend.press('resign');
  await friend.sees('again to resign');
  await friend.press('resign');
  await host.sees("You've won");
  const shared = () => host.press('share').then(() => host.page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(shared).toMatch(/Won, no. 1 of 2.*\n.*#replay\/\w+$/);
  await third.page.goto((await shared()).split('\n').at(-1));
  await third.sees('Dog O resigned');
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
