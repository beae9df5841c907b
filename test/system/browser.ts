import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { CLI, environment } from '../support/program.js';
import { fromDebian } from './programs.js';

export const DESKTOP = { viewport: { width: 900, height: 560 }, colorScheme: 'dark' };
export const PHONE = { ...DESKTOP, viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

/** By the pitch that each starts at. */
const SOUNDS = { 1300: 'fire', 260: 'thrust', 55: 'beat-low' };

/** The built `serve`, with its page, on free loopback ports unless the flags name others. */
export async function serveWeb(home, ...flags) {
  const args = [CLI, 'serve', '--port', '0', '--web-port', '0', ...flags];
  const child = spawn(process.execPath, args, { cwd: home, env: environment(home) });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) child[name].on('data', (bytes) => (output[name] += bytes));
  const exited = once(child, 'close').then(([code]) => code);
  await vi.waitFor(() => expect(output.stderr).toContain('Ctrl-C stops it'), { timeout: 50_000 });
  const events = (name) =>
    output.stdout
      .split('\n')
      .slice(0, -1)
      .map(JSON.parse)
      .filter(({ event }) => event === name);
  await vi.waitFor(() => expect(events('listening-web')).toHaveLength(1), { timeout: 10_000 });
  const [port, webPort] = ['listening', 'listening-web'].map((name) => events(name)[0].port);
  const stop = () => {
    child.kill('SIGTERM');
    return exited;
  };
  return { port, webPort, url: `http://127.0.0.1:${webPort}/`, home, output, events, stop };
}

/** One Chromium and one server for all the tests of a file. */
export function sharedArcade(...flags) {
  const shared = { open: (path, device) => openPage(shared.browser, new URL(path, shared.server.url).href, device) };
  beforeAll(async () => {
    const home = mkdtempSync(join(tmpdir(), 'arcade-'));
    [shared.browser, shared.server] = await Promise.all([
      chromium.launch({ executablePath: fromDebian('chromium'), args: ['--disable-gpu'] }),
      serveWeb(home, ...flags),
    ]);
  });
  afterAll(async () => {
    await shared.browser?.close();
    await shared.server?.stop();
    if (shared.server) rmSync(shared.server.home, { recursive: true, force: true });
  });
  return shared;
}

/** A browser that has never been here. Any error, refusal by the policy or request to another origin fails the test. */
export async function openPage(browser, url, device = DESKTOP) {
  const context = await browser.newContext({ ...device, permissions: ['clipboard-read', 'clipboard-write'] });
  const sounds = [];
  await context.exposeFunction('noteSound', (hertz) => sounds.push(SOUNDS[hertz] ?? 'other'));
  await context.addInitScript(() => {
    const { setValueCurveAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueCurveAtTime = function (pitches, ...more) {
      void window.noteSound(pitches[0]);
      return setValueCurveAtTime.call(this, pitches, ...more);
    };
  });
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => /Content Security Policy|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on('request', (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);

  const rows = () => page.locator('#rows > div').allTextContents();
  const picture = async () => (await rows()).join('\n');
  const sees = (text) => expect.poll(picture, { interval: 100 }).toMatch(text);
  /** The middle of the first cell of some text. */
  async function find(text) {
    await sees(text);
    return page.evaluate((wanted) => {
      const row = [...document.querySelectorAll('#rows > div')].find((each) => each.textContent.includes(wanted));
      const [range, at] = [new Range(), row.textContent.indexOf(wanted)];
      range.setStart(row.firstChild, at);
      range.setEnd(row.firstChild, at + 1);
      const { x, y, width, height } = range.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, cell: width };
    }, text);
  }
  async function tap(text) {
    const { x, y } = await find(text);
    await (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
  /** `ARCADE_SHOTS` names a folder for screenshots. */
  const shoot = (name) =>
    process.env.ARCADE_SHOTS && page.screenshot({ path: join(process.env.ARCADE_SHOTS, `${name}.png`) });
  return { page, context, sounds, picture, sees, find, tap, shoot };
}

/** Puts fingers on the touch controls of these names, and lifts all others. */
export async function thumbsOf({ page, context }) {
  const session = await context.newCDPSession(page);
  return async (...names) => {
    const boxes = await Promise.all(names.map((name) => page.locator(`[data-button=${name}]`).boundingBox()));
    const touchPoints = boxes.map(({ x, y, width, height }, id) => ({ id, x: x + width / 2, y: y + height / 2 }));
    await session.send('Input.dispatchTouchEvent', { type: names.length > 0 ? 'touchStart' : 'touchEnd', touchPoints });
  };
}
