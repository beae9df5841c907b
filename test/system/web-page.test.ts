import { expect, test } from 'vitest';
import { DESKTOP, PHONE, sharedArcade } from './browser.js';
import { keygen, openSsh } from './open-ssh.js';

const arcade = sharedArcade();
const CATS = '#cats/--mode/clowder/--seed/a';
const MENU = 'How to play';
const box = ({ page }) => page.locator('#answer');
const go = ({ page }, hash) => page.evaluate((to) => (location.hash = to), hash);

/** As a dead key or an input method does: some text under composition, and then what it becomes. */
async function compose({ page, context }, draft, text) {
  const session = await context.newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: draft, selectionStart: 1, selectionEnd: 1 });
  await session.send('Input.insertText', { text });
}

test.each([
  ['a desktop', DESKTOP],
  ['a phone', PHONE],
])('on %s a name is composed, and what the box shows is what is kept', async (_, device) => {
  const tab = await arcade.open('', device);
  const { page, sees, tap, shoot } = tab;
  await tap('Settings');
  await tap('player-');
  await box(tab).waitFor();
  await page.keyboard.type('Ren');
  await compose(tab, '´', 'é');
  // Safari's Enter that confirms a candidate.
  const session = await tab.context.newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'Enter',
    text: '\r',
    windowsVirtualKeyCode: 229,
  });
  // A keyboard comes up, and leaves little of the window.
  await page.setViewportSize({ width: 844, height: 150 });
  await page.keyboard.type(' Lee of Lower Slaughter');
  for (let left = 8; left > 0; left--) await page.keyboard.press('Backspace');
  expect(await box(tab).inputValue()).toBe('René Lee');
  await shoot(`name-${device.viewport.width}`);
  await page.keyboard.press('Enter');
  await page.setViewportSize(device.viewport);
  await sees(/Name +René Lee(?! of)/);
});

test("the browser's Back closes a box, then a screen, and Forward opens the game again", async () => {
  const tab = await arcade.open(CATS);
  const { page, sees, picture } = tab;
  await sees('Turn 1');
  await page.keyboard.press(':');
  await box(tab).fill('5');
  await page.keyboard.press('Enter');
  await sees('Turn 2');
  await page.keyboard.press(':');
  await box(tab).waitFor();
  await page.goBack();
  await box(tab).waitFor({ state: 'hidden' });
  await expect.poll(() => page.url()).toContain('#continue/');
  await page.keyboard.press('F1');
  await expect.poll(picture).not.toContain('Turn 2');
  await page.goBack();
  await sees('Turn 2');
  await page.goBack();
  await sees(MENU);
  await page.goForward();
  await sees('Turn 2');

  // The menu has no way out but the browser's own.
  await page.keyboard.press('Escape');
  await expect.poll(() => page.evaluate(() => history.state.depth)).toBe(0);
  await page.keyboard.press('Escape');
  await tab.tap('Scores');
  await page.keyboard.press('Escape');
  await sees(MENU);
  expect(await picture()).not.toMatch(/quit/i);
  await expect.poll(() => page.evaluate(() => history.state.depth)).toBe(0);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test("a phone shares a room's link, which works as its code, and with a full stop after it", async () => {
  const host = await arcade.open('#cats/--mode/duel/--private', PHONE);
  await host.sees('Waiting for your friend');
  expect(await host.picture()).not.toMatch(/ssh|npx|Shift/);
  await host.shoot('room');
  const sheets = [];
  await host.page.exposeFunction('openSheet', (data) => void sheets.push(data));
  await host.page.evaluate(() => Object.assign(navigator, { share: window.openSheet }));
  await host.page.getByRole('button', { name: /share/i }).first().tap();
  await expect.poll(() => sheets).toHaveLength(1);
  const [{ text }] = sheets;
  const url = text.split('\n').at(-1);

  const friend = await arcade.open('#join/');
  await friend.page.locator('#sentence', { hasText: 'This link leads nowhere' }).waitFor();
  await friend.shoot('bad-link');
  await friend.page.getByText('Open the arcade').click();
  await friend.tap('Together');
  await friend.tap('code');
  await box(friend).fill(text);
  await friend.page.keyboard.press('Enter');
  await Promise.all([friend.sees(/dog X/i), host.sees(/dog X/i)]);
  await friend.page.goto(`${url}.`);
  await friend.sees(/dog X/i);
});

test('a player outlasts the clearing of storage, has two tabs at once, and a theme for the whole page', async () => {
  const tab = await arcade.open(CATS);
  const { page, context, sees, tap } = tab;
  await sees('Turn 1');
  await page.keyboard.press('5');
  await sees('Turn 2');
  const twin = await context.newPage();
  await twin.goto(page.url());
  await twin.locator('#rows', { hasText: 'Turn 2' }).waitFor();
  await page.keyboard.press('1');
  await sees('Turn 3');
  expect(await tab.picture()).not.toContain('offline');
  await twin.close();

  await go(tab, '#');
  await tap('Settings');
  await tap('Theme');
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await expect.poll(() => page.keyboard.press('ArrowRight').then(paper), { interval: 300 }).toBe('rgb(251, 250, 246)');

  const { fingerprint } = arcade.server.events('login').at(-1);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect.poll(paper).toBe('rgb(251, 250, 246)');
  expect(arcade.server.events('login').at(-1).fingerprint).toBe(fingerprint);
});

test('pairing names the real ssh line, keeps the game after a wrong code, and greets the player', async () => {
  const tab = await arcade.open(CATS);
  const { page, sees, picture, shoot } = tab;
  await sees('Turn 1');
  await page.getByText('SSH key').click();
  expect(await page.locator('#about').textContent()).toMatch(`ssh -p ${arcade.server.port} `);
  await box(tab).fill('aaaa-aaaa');
  await page.keyboard.press('Enter');
  await page.locator('#about', { hasText: 'That code is wrong' }).waitFor();
  await shoot('pairing');
  await page.keyboard.press('Escape');
  await page.keyboard.press('5');
  await sees('Turn 2');
  await expect.poll(picture).not.toContain('offline');

  await page.getByText('SSH key').click();
  await box(tab).fill(openSsh(arcade.server.port, { key: keygen() }).run('pair').stdout);
  await page.keyboard.press('Enter');
  await page.locator('#toast', { hasText: 'You are now ada.' }).waitFor();
  await sees('Turn 2');
});
