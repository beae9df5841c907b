import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openPage, serveWeb } from './browser.js';
import { fromDebian } from './programs.js';
import { flagsIn, machine, recipe, SITE } from './recipes.js';

const SITE_FILE = recipe('browsers', 'listen 443');
const COMMAND = recipe('browsers', '--trust-proxy');
let browser = null;

beforeAll(async () => {
  const args = [
    '--disable-gpu',
    '--ignore-certificate-errors',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${SITE} 127.0.0.1`,
  ];
  browser = await chromium.launch({ executablePath: fromDebian('chromium'), args });
});
afterAll(() => browser?.close());

/** Follows the manual's recipe for TLS, and opens the page. */
async function visit({ siteFile = SITE_FILE, command = COMMAND, path = '' } = {}) {
  const { nginx, ports, local, folder } = await machine(80, 443, 8080);
  const start = async () => {
    const server = await serveWeb(folder, ...flagsIn(local(command.replace(SITE, `${SITE}:443`))));
    onTestFinished(server.stop);
    return server;
  };
  const server = await start();
  await nginx(recipe('browsers', 'upstream arcade'), siteFile);
  return { server, start, ports, ...(await openPage(browser, `https://${SITE}:${ports[443]}/${path}`)) };
}

test("the manual's nginx serves the arcade over TLS, and the page outlasts a restart", async () => {
  const { server, start, sees, page, ports } = await visit();
  await sees('Together');
  const plain = await fetch(`http://127.0.0.1:${ports[80]}/`, { redirect: 'manual' });
  expect(plain.headers.get('location')).toMatch(/^https:/);
  expect(server.events('proxy-problem')).toEqual([]);

  await server.stop();
  const restarted = await start();
  await expect.poll(() => restarted.events('login')).toHaveLength(1);
  await expect.poll(async () => !(await page.innerText('body')).includes('Reconnecting')).toBe(true);
});

test('it also serves the arcade under a path', async () => {
  const { sees } = await visit({ siteFile: SITE_FILE.replace('location /', 'location /arcade/'), path: 'arcade' });
  await sees('Together');
});

const without = (text) => ({ siteFile: SITE_FILE.replace(new RegExp(`.*${text}.*\n`), '') });

test.each([
  ['the Upgrade header', without('Upgrade'), 'no-upgrade'],
  ['the Connection header', without('Connection'), 'no-upgrade'],
  ['X-Forwarded-For', without('X-Forwarded-For'), 'no-forwarded-for'],
  ['--trust-proxy', { command: COMMAND.replace(' --trust-proxy 127.0.0.1', '') }, 'untrusted-proxy'],
])('without %s, the log names the cause once', async (_what, mistake, problem) => {
  const { server } = await visit(mistake);
  await expect.poll(() => server.events('proxy-problem')).toMatchObject([{ problem, address: '127.0.0.1' }]);
});

test('without the Upgrade header, the page names the cause too', async () => {
  const { page } = await visit(without('Upgrade'));
  await expect.poll(() => page.innerText('body')).toMatch(/proxy pass on the Upgrade/);
});
