import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/free-port.js';
import { scratchFolder } from '../support/program.js';
import { PHONE, serveWeb, sharedArcade } from './browser.js';
import { daemon, keygen, openSsh } from './open-ssh.js';
import { fromDebian } from './programs.js';

const arcade = sharedArcade('--trust-proxy', '127.0.0.1');
const ARCADE = '#comets/--mode/arcade/--seed/a';
const count = (sounds, sound) => sounds.filter((each) => each === sound).length;
const hears = (sounds, sound, times) => {
  const before = count(sounds, sound);
  return expect.poll(() => count(sounds, sound) - before).toBeGreaterThanOrEqual(times);
};
/** Does something again and again, until what is read is as expected. */
const until = (act, read) => expect.poll(() => act().then(read), { interval: 300 });

test('the link opens the menu, which follows the system from dark to light', async () => {
  const { page, sees, shoot } = await arcade.open('');
  await sees(/Comets[\s\S]*Herding Cats/);
  await shoot('menu');
  const paper = () => page.evaluate(() => cells.getContext('2d').getImageData(0, 0, 1, 1).data[0]);
  await expect.poll(paper).toBeLessThan(50);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(paper).toBeGreaterThan(200);
  await shoot('menu-light');
});

test('keys are held together, sound, are let go on leaving the tab, and a reload resumes the game', async () => {
  const { page, sounds, picture, sees, shoot } = await arcade.open(ARCADE);
  await sees('Ready?');
  await expect.poll(picture).not.toContain('one key at a time');
  for (const key of ['ArrowLeft', 'ArrowUp', 'Space']) await page.keyboard.down(key);
  await Promise.all([hears(sounds, 'thrust', 4), hears(sounds, 'fire', 3)]);
  await shoot('comets');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await sees('Paused');
  await page.getByText('Sound on').click();

  await page.reload();
  await sees(/Paused[\s\S]*seed a|seed a[\s\S]*Paused/);
  await shoot('reloaded');
  sounds.length = 0;
  await page.getByText('Sound off').click();
  await page.keyboard.press('p');
  await hears(sounds, 'beat-low', 1);
  expect(sounds).not.toContain('thrust');
});

test('cats is won by keys, a drag selects text to copy, and the replay has a link', async () => {
  const { page, sees, find, picture, tap, shoot } = await arcade.open('#cats/--cats/2/--seed/a');
  await sees('Turn 1');
  await until(() => page.keyboard.press('5'), picture).toMatch(/won/i);
  await sees('New best');
  await shoot('cats');
  const { x, y, cell } = await find('Costliest');
  await page.mouse.move(x - cell * 0.4, y);
  await page.mouse.down();
  await page.mouse.move(x + cell * 8.4, y, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press('Control+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Costliest');

  await tap('replay');
  await expect.poll(() => page.url()).toContain('#replay/');
  await page.keyboard.press('c');
  await page.locator('#toast', { hasText: 'Copied' }).waitFor();
  await shoot('replay-link');
  const friend = await arcade.open((await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1));
  await friend.sees(/Herding[\s\S]*Replay/);
});

test('a link may name a command that prints, or reads lines', async () => {
  const { page } = await arcade.open('#cats/--plain/--cats/2/--seed/a');
  await page.locator('#line').fill('5');
  await page.keyboard.press('Enter');
  await page.locator('#log', { hasText: 'Turn 2' }).waitFor();
  await page.evaluate(() => (location.hash = '#join/zzzzzz'));
  await page.locator('#sentence', { hasText: 'No room has the code' }).waitFor();
  await page.getByText('Open the arcade').click();
  await page.locator('#rows', { hasText: 'Continue' }).waitFor();
});

test('a phone types a name', async () => {
  const phone = await arcade.open('', PHONE);
  const { page, sees, tap, shoot } = phone;
  await sees('Herding Cats');
  await shoot('phone-menu');
  expect(await page.locator('#pad').isVisible()).toBe(false);
  await tap('Settings');
  await tap('Name');
  await page.locator('#answer').waitFor();
  await page.keyboard.insertText('<b>Zoë</b>x');
  await page.keyboard.press('Backspace');
  await shoot('phone-name');
  await page.keyboard.press('Enter');
  await page.locator('#answer').waitFor({ state: 'hidden' });
  await sees(/<b>Zoë<\/b>(?!x)/);
  expect(await page.locator('b').count()).toBe(0);
});

test('a browser and ssh meet in one Melee, and a reload keeps the seat', async () => {
  const ada = openSsh(arcade.server.port, { key: keygen() }).play('comets --mode melee --private', {
    columns: 100,
    rows: 30,
  });
  await ada.sees('invite');
  ada.type('c');
  await ada.sees(/ssh -t .* join \w+[\s\S]*http:\S+#join\/\w+/);
  const { page, sounds, picture, sees, shoot } = await arcade.open(/http:\S+#join\/\w+/.exec(ada.picture())[0]);
  ada.type('\r');
  await Promise.all([sees('ada'), ada.sees('player-')]);
  // A keyboard repeats a held key, and Playwright's does so only when it is put down again.
  await until(
    () => page.keyboard.down('Space'),
    () => count(sounds, 'fire'),
  ).toBeGreaterThanOrEqual(2);
  await shoot('melee');
  await page.reload();
  await sees('ada');
  sounds.length = 0;
  await until(
    () => page.keyboard.press('x'),
    () => sounds,
  ).toContain('fire');
  expect(await picture()).toContain('YOU');
});

test('behind nginx, under a sub-path, the address is the one that it forwards', async () => {
  const [folder, port] = [scratchFolder(), await freePort()];
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log ${folder}/access.log; ${temporary.join(' ')}
      server { listen 127.0.0.1:${port};
        location /arcade {
          proxy_pass ${arcade.server.url};
          proxy_http_version 1.1;
          proxy_set_header Host $http_host;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection upgrade;
          proxy_set_header X-Forwarded-For 203.0.113.9;
        } } }`,
  );
  daemon(fromDebian('nginx'), ['-e', 'stderr', '-c', join(folder, 'nginx.conf')]);
  await expect.poll(async () => (await fetch(`http://127.0.0.1:${port}/arcade/`)).status).toBe(200);
  const { page, sees, tap } = await arcade.open(`http://127.0.0.1:${port}/arcade`);
  await tap('Herding Cats');
  await tap('Clowder');
  await sees('Turn 1');
  expect(page.url()).toContain('/arcade/#continue/');
  expect(arcade.server.events('connect').at(-1).address).toBe('203.0.113.9');
});

test('a private arcade takes a code, and its game goes on through a restart', async () => {
  const [home, key, webPort] = [scratchFolder(), keygen(), String(await freePort())];
  const start = async () => {
    const server = await serveWeb(home, '--web-port', webPort, '--authorized-keys', `${key.file}.pub`);
    onTestFinished(server.stop);
    return server;
  };
  const server = await start();
  const { page, picture, sees, shoot } = await arcade.open(`${server.url}#cats/--mode/clowder/--seed/a`);
  await page.locator('#about', { hasText: 'This arcade is private' }).waitFor();
  await shoot('private');
  await page.locator('#answer').fill(openSsh(server.port, { key }).run('pair').stdout.trim());
  await page.keyboard.press('Enter');
  await sees('Turn 1');
  await page.keyboard.press('5');
  await sees('Turn 2');
  expect(server.events('login').at(-1).fingerprint).toBe(key.fingerprint);

  expect(await server.stop()).toBe(0);
  await sees('offline');
  await page.keyboard.press('1');
  await sees('Turn 3');
  await shoot('lost');
  await start();
  await expect.poll(picture).not.toContain('offline');
  await page.reload();
  await sees('Turn 3');
});

test('a page that its server has outgrown reloads itself, and is back at its game', async () => {
  const { page, sees } = await arcade.open('#cats/--mode/clowder/--seed/a');
  await sees('Turn 1');
  await page.keyboard.press('5');
  await sees('Turn 2');
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    if (sessionStorage.wasStale) return;
    sessionStorage.wasStale = true;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace(/"protocol":\d+/, '"protocol":0'));
    };
  });
  await page.reload({ waitUntil: 'commit' });
  await expect.poll(() => arcade.server.events('client-version')).toHaveLength(1);
  await sees('Turn 2');
});
