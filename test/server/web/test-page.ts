import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { emulator } from '../../support/emulator.js';

export const newSecret = () => randomBytes(32).toString('hex');

/** The path goes as it is written, which `fetch` would not let it. */
export async function request({ webPort }, path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port: webPort, path, headers, agent: false }), 'response');
  return Object.assign(response, { body: Buffer.concat(await response.toArray()) });
}

export async function openSocket({ webPort }, headers = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${webPort}/socket`, {
    headers: { origin: `http://127.0.0.1:${webPort}`, ...headers },
  });
  const [notes, chunks] = [[], []];
  socket.on('message', (bytes, isBinary) => (isBinary ? chunks.push(bytes) : notes.push(JSON.parse(bytes))));
  const farewell = new Promise((resolve) => socket.once('close', () => resolve(notes.at(-1))));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return {
    socket,
    notes,
    farewell,
    output: () => Buffer.concat(chunks).toString(),
    state: () => notes.findLast(({ type }) => type === 'state')?.state,
    say: (message) => socket.send(JSON.stringify(message)),
    type: (text) => socket.send(Buffer.from(text)),
  };
}

/** What the page does, without a browser. */
export async function openPage(server, { headers, ...hello } = {}) {
  const page = await openSocket(server, headers);
  const who = { token: hello.token ?? newSecret(), tab: hello.tab ?? newSecret() };
  page.say({ type: 'hello', words: [], columns: 80, rows: 24, ...hello, ...who });
  return { ...page, ...who };
}

/** The same, with a screen. */
export async function browse(server, options) {
  const page = await openPage(server, options);
  const { terminal, picture } = emulator(80, 24);
  page.socket.on('message', (bytes, isBinary) => isBinary && terminal.write(bytes));
  terminal.onData(page.type);
  return { ...page, picture, sees: (text) => expect.poll(picture).toMatch(text) };
}
