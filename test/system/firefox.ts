import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { scratchFolder } from '../support/program.js';
import { DESKTOP } from './browser.js';
import { daemon } from './open-ssh.js';
import { fromDebian } from './programs.js';

// Playwright drives only a Firefox that it has patched, and Puppeteer would add a hundred packages to every set-up.
// These are the few commands of WebDriver BiDi that a test needs.

async function startFirefox() {
  const args = ['--headless', '--no-remote', '--profile', scratchFolder(), '--remote-debugging-port=0'];
  const { output } = daemon(fromDebian('firefox-esr'), args);
  await expect.poll(() => output.stderr, { timeout: 60_000 }).toMatch(/ws:\/\/\S+\n/);
  const socket = new WebSocket(`${/ws:\/\/\S+/.exec(output.stderr)[0]}/session`).on('error', () => {});
  const [answers, events] = [[], []];
  socket.on('message', (text) => {
    const { type, id, result, message, params } = JSON.parse(text);
    if (type === 'event') events.push(params);
    else if (type === 'success') answers[id].resolve(result);
    else answers[id].reject(new Error(message));
  });
  await once(socket, 'open');
  const send = (method, params) =>
    new Promise((resolve, reject) =>
      socket.send(JSON.stringify({ id: answers.push({ resolve, reject }) - 1, method, params })),
    );
  await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });
  return { send, events };
}

/** The page in Debian's Firefox. Any error but a socket that does not open fails the test. */
export async function openInFirefox(url) {
  const { send, events } = await startFirefox();
  const [{ context }] = (await send('browsingContext.getTree', {})).contexts;
  onTestFinished(() => {
    expect(events.filter(({ level, text }) => level === 'error' && !text.includes('ws://'))).toEqual([]);
  });
  await send('browsingContext.setViewport', { context, viewport: DESKTOP.viewport });
  await send('browsingContext.navigate', { context, url, wait: 'complete' });

  const evaluate = async (expression) =>
    (await send('script.evaluate', { expression, target: { context }, awaitPromise: true })).result.value;
  const picture = () => evaluate("Array.from(rows.children, (row) => row.textContent).join('\\n')");
  const press = (value) => {
    const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
    return send('input.performActions', { context, actions: [{ type: 'key', id: 'keyboard', actions }] });
  };
  async function shoot(name) {
    if (!process.env.ARCADE_SHOTS) return;
    const { data } = await send('browsingContext.captureScreenshot', { context });
    writeFileSync(join(process.env.ARCADE_SHOTS, `${name}.png`), data, 'base64');
  }
  const sees = (text) => expect.poll(picture, { interval: 100 }).toMatch(text);
  return { page: { evaluate, keyboard: { press } }, picture, sees, shoot };
}
