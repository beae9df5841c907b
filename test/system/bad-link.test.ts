import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { badLink } from '../support/bad-link.js';
import { play, scratchFolder } from '../support/program.js';
import { openPage, serveWeb } from './browser.js';
import { openInFirefox } from './firefox.js';
import { connectTo, keygen, openSsh } from './open-ssh.js';
import { fromDebian } from './programs.js';

async function inChromium(url) {
  const browser = await chromium.launch({ executablePath: fromDebian('chromium'), args: ['--disable-gpu'] });
  onTestFinished(() => browser.close());
  return openPage(browser, url);
}

const inBrowser = (open) => async (server, words) => {
  const link = await badLink(server.webPort);
  const { page, sees, picture, shoot } = await open(`http://127.0.0.1:${link.port}/#${words.join('/')}`);
  const run = (more) => page.evaluate(`location.assign('#${more.join('/')}')`);
  return { link, sees, picture, shoot, run, press: (key) => page.keyboard.press(key) };
};

async function inTerminal(server, words) {
  const [link, key] = [await badLink(server.port), keygen()];
  let game = play([...connectTo(link.port, key), ...words]);
  return {
    link,
    sees: (text) => game.sees(text),
    picture: async () => game.picture(),
    shoot() {},
    press: async (key) => game.type(key),
    async run(more) {
      game.type('\x03');
      await game.exited;
      game = play([...connectTo(link.port, key), ...more]);
    },
  };
}

test.each([
  ['Chromium', inBrowser(inChromium)],
  ['Firefox', inBrowser(openInFirefox)],
  ['connect', inTerminal],
])(
  '%s plays alone and in a room, through a link that delays, stalls and drops',
  { timeout: 180_000 },
  async (name, open) => {
    const server = await serveWeb(scratchFolder());
    onTestFinished(server.stop);
    const ssh = openSsh(server.port, { key: keygen(), user: 'bob' });
    const { link, sees, picture, shoot, press, run } = await open(server, ['cats', '--cats', '2', '--seed', 'a']);
    await sees('Turn 1');
    // The server has seen the start once it can show the game to someone.
    const bob = ssh.play();
    await bob.sees(/watch (ada|player)/);

    link.stall();
    await press('5');
    await sees('Turn 2');
    link.drop();
    await sees('offline');
    await expect.poll(() => press('5').then(picture), { interval: 100 }).toMatch(/won/i);
    await shoot(`${name}-offline`);
    link.restore();
    const leaderboards = () => JSON.parse(ssh.run('scores --json').stdout).leaderboards;
    await expect.poll(leaderboards, { interval: 500 }).toMatchObject([{ games: 1 }]);

    bob.type('\x03');
    const host = ssh.play('comets --mode melee --private');
    await host.sees(/join \w{6}/);
    await run(/join \w{6}/.exec(host.picture())[0].split(' '));
    await Promise.all([sees('bob'), host.sees(/ada|player-/)]);
    const clock = async () => /\b\d:\d\d\b/.exec(await picture())?.[0];
    const goesOn = async () => {
      const before = await clock();
      await expect.poll(clock).not.toBe(before);
    };
    link.stall();
    const hostsClock = () => /\b\d:\d\d\b/.exec(host.picture())?.[0];
    await expect.poll(hostsClock).not.toBe(hostsClock());
    link.restore();
    await goesOn();
    link.drop();
    await host.sees('lost the connection');
    link.restore();
    await host.sees('is back');
    await goesOn();
    await shoot(`${name}-melee`);
    expect(leaderboards()).toMatchObject([{ games: 1 }]);
  },
);

test("a page whose link went before it had the solver's table still plays Classic to its result", async () => {
  const server = await serveWeb(scratchFolder());
  onTestFinished(server.stop);
  const { page, sees, picture } = await inChromium(server.url);
  await page.route('**/classic*', (route) => route.abort());
  await page.evaluate("location.assign('#cats/--cats/2/--seed/a')");
  await sees('Turn 1');
  await expect.poll(() => page.keyboard.press('5').then(picture), { interval: 100 }).toMatch('New best');
});
