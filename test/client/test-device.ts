import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished } from 'vitest';
import { runCommand } from '../../source/arcade/cli/run-command.js';
// Loaded now, so that compiling them is not part of the first test's wait.
import '../../source/arcade/cli/screens.js';
import { Client } from '../../source/arcade/client/client.js';
import { CATALOGUE } from '../../source/games/catalogue.js';
import { systemClock as clock } from '../../source/kit/rules/clock.js';
import { choose } from '../server/test-arcade.js';
import { connect } from '../server/test-client.js';
import { emulator } from '../support/emulator.js';

await Promise.all(CATALOGUE.map((game) => game.loadScreens()));

export function memoryShelf() {
  const texts = new Map();
  return {
    names: () => [...texts.keys()],
    read: (name) => texts.get(name) ?? null,
    write: (name, text) => void texts.set(name, text),
    remove: (name) => void texts.delete(name),
  };
}

/** The way from a client to a test's arcade, over real SSH. `route.arcade` may be replaced, or set to null. */
export function sshRoute(arcade, login = {}) {
  const route = { arcade, sent: '', heard: '', isDeaf: false, cut() {} };
  route.dial = (listener) => {
    const opening = (async () => {
      if (!route.arcade) throw new Error('offline');
      const client = await connect(route.arcade, login);
      const { channel } = await client.run('client');
      channel.on('data', (bytes) => {
        route.heard += bytes;
        if (!route.isDeaf) listener.text(String(bytes));
      });
      void client.closed.then(() => listener.closed());
      route.cut = () => client.socket.destroy();
      return { channel, client };
    })().catch(() => void listener.closed());
    return {
      send(text) {
        route.sent += text;
        void opening.then((open) => open?.channel.writable && open.channel.write(text));
      },
      close: () => void opening.then((open) => open?.client.ssh.end()),
    };
  };
  return route;
}

/** A client that the arcade has welcomed, with the app's whole world but no app. */
export async function device(
  arcade,
  { shelf = memoryShelf(), key, username = 'ada', route = sshRoute(arcade, { key, username }) } = {},
) {
  const client = new Client({
    clock,
    dial: route.dial,
    random: Math.random,
    catalogue: CATALOGUE,
    packaged: (name) => readFileSync(name),
    shelfOf: () => shelf,
  });
  const { link, lobby } = client;
  onTestFinished(() => link.close());
  link.open();
  const venue = client.venueOf((await link.settled()).welcome);
  return {
    ...{ link, lobby, venue, route, shelf, storage: venue.storage, player: venue.player },
    /** Drops the connection, and lets no other be made until `online`. */
    async offline() {
      route.arcade = null;
      route.cut();
      await expect.poll(() => link.isUp).toBe(false);
    },
    async online(again = arcade) {
      route.arcade = again;
      link.open();
      await link.settled();
    },
  };
}

/** The same, running a command in an emulated terminal. */
export async function playOn(arcade, command = '', options = {}) {
  const own = await device(arcade, options);
  const { venue } = own;
  const { terminal, picture } = emulator(80, 24);
  const stopper = new AbortController();
  let listener = null;
  const type = (keys) => listener?.data(Buffer.from(keys));
  const port = {
    size: { columns: 80, rows: 24 },
    busy: false,
    write: (output) => terminal.write(output),
    open(given) {
      listener = given;
      return () => {};
    },
    ...options.port,
  };
  terminal.onData(type);
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const host = { stdin, stdout, stderr, port, env: { TERM: 'xterm-256color' }, stop: stopper.signal };
  const words = command.split(' ').filter(Boolean);
  const ended = runCommand(words, { ...host, catalogue: CATALOGUE, files: venue.files, venue: () => venue });
  const quit = () => {
    stopper.abort();
    return ended;
  };
  onTestFinished(quit);
  const sees = (text) => expect.poll(picture).toMatch(text);
  return {
    ...own,
    picture,
    sees,
    type,
    ended,
    quit,
    stdin,
    stdout,
    stderr,
    choose: (label) => choose({ picture, sees, type }, label),
  };
}
