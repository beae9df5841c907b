import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { makeLine } from '../../../source/arcade/protocol/lines.js';
import { playOn } from '../../client/test-device.js';

export const newSecret = () => randomBytes(32).toString('hex');

/** The path goes as it is written, which `fetch` would not let it. */
export async function request({ webPort }, path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port: webPort, path, headers, agent: false }), 'response');
  return Object.assign(response, { body: Buffer.concat(await response.toArray()) });
}

const socketTo = ({ webPort }, headers) =>
  new WebSocket(`ws://127.0.0.1:${webPort}/socket`, { headers: { origin: `http://127.0.0.1:${webPort}`, ...headers } });

export async function openSocket(server, headers = {}) {
  const socket = socketTo(server, headers);
  const lines = [];
  socket.on('message', (bytes) => lines.push(String(bytes)));
  const last = () => JSON.parse(lines.at(-1) ?? 'null');
  const farewell = new Promise((resolve) => socket.once('close', resolve)).then(last);
  farewell.catch(() => {});
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return { socket, lines, farewell, say: (message) => socket.send(makeLine(message)) };
}

/** A socket that has logged in, and has said nothing since. */
export async function openPage(server, { headers, token = newSecret(), code } = {}) {
  const page = await openSocket(server, headers);
  page.say({ type: 'login', token, code });
  return { ...page, token };
}

/** The way from a client to the arcade that a page has. */
function webRoute(server, token) {
  const route = { heard: '' };
  route.dial = (listener) => {
    const socket = socketTo(server).on('error', () => {});
    const opened = once(socket, 'open').then(() => socket.send(makeLine({ type: 'login', token })));
    socket.on('close', () => listener.closed());
    socket.on('message', (bytes) => {
      route.heard += bytes;
      listener.text(String(bytes));
    });
    return {
      send: (text) => void opened.then(() => socket.send(text)).catch(() => {}),
      close: () => socket.close(),
    };
  };
  return route;
}

/** What the page does, with an emulated terminal in place of a browser. */
export async function browse(server, { token = newSecret(), words = [] } = {}) {
  const notes = [];
  const port = { tellPage: (note) => notes.push(note) };
  const page = await playOn(server, words.join(' '), { route: webRoute(server, token), port });
  return { ...page, token, notes, state: () => notes.findLast(({ type }) => type === 'state')?.state };
}
