// Makes the page's icons from icon.svg, and the picture that a chat shows for a link from the built program.
import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

const TO = 'source/arcade/page/public';
const PAPER = '#0b0e17';

const data = mkdtempSync(join(tmpdir(), 'arcade-'));
const flags = ['--port', '0', '--web-port', '0', '--data', data];
const server = spawn(process.execPath, ['dist/cli.js', 'serve', ...flags], { stdio: ['ignore', 'pipe', 'ignore'] });
const browser = await chromium.launch({ executablePath: '/usr/bin/chromium' });

async function webPort() {
  for await (const line of createInterface(server.stdout)) {
    const { event, port } = JSON.parse(line);
    if (event === 'listening-web') return port;
  }
  throw new Error('the server did not start');
}

/** A strip of a screen, as an element. */
async function pictureOf(url, y, height, play = (page) => page.waitForTimeout(500)) {
  const page = await browser.newPage({ viewport: { width: 600, height: 654 }, colorScheme: 'dark' });
  await page.goto(url);
  await page.locator('#rows', { hasText: /Ready|Turn|Scores/ }).waitFor();
  await play(page);
  const png = await page.screenshot({ clip: { x: 0, y, width: 600, height } });
  await page.close();
  return `<img src="data:image/png;base64,${png.toString('base64')}">`;
}

async function save(name, width, height, html) {
  const page = await browser.newPage({ viewport: { width, height } });
  const centred =
    'margin:0;height:100vh;display:flex;flex-wrap:wrap;align-content:center;align-items:center;justify-content:center';
  await page.setContent(`<body style="${centred};background:${PAPER}">${html}`);
  await page.screenshot({ path: join(TO, name) });
}

try {
  const url = `http://127.0.0.1:${await webPort()}/`;
  const comets = await pictureOf(`${url}#comets/--mode/arcade/--seed/a`, 155, 350, async ({ keyboard }) => {
    for (const key of ['ArrowLeft', 'Space']) await keyboard.down(key);
    await keyboard.press('x', { delay: 5000 });
  });
  const cats = await pictureOf(`${url}#cats/--mode/clowder/--seed/a`, 24, 304);
  const logo = await pictureOf(url, 24, 150);
  await save('preview.png', 1200, 630, `<center style="width:100%">${logo}</center>${comets}${cats}`);
  // A home screen may cut an icon to a circle, so the ship keeps clear of the edges.
  const icon = readFileSync(join(TO, 'icon.svg'), 'utf8').replace('<svg', '<svg width="72%"');
  for (const size of [192, 512]) await save(`icon-${size}.png`, size, size, icon);
} finally {
  await browser.close();
  server.once('close', () => rmSync(data, { recursive: true })).kill();
  server.stdout.resume();
}
