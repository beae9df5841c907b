import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { createArcade } from '../../source/arcade/cli/remote/arcade.js';
import { invitationOf } from '../../source/arcade/cli/remote/invitation.js';
import { runCommand } from '../../source/arcade/cli/run-command.js';
import { CATALOGUE } from '../../source/games/catalogue.js';
import { allRules } from '../../source/kit/game/catalogue.js';
import { systemClock as clock } from '../../source/kit/rules/clock.js';
import { emulator } from '../support/emulator.js';
import { inProcessStorage } from '../support/in-process-storage.js';
import { connect } from './test-client.js';
import { onLoopback } from './test-server.js';

export const KEYS = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', enter: '\r', escape: '\x1b[27u' };

/** Two cats that a dog on square 5 herds in the end. */
export const QUICK_WIN = { command: 'cats --plain --cats 2 --seed a', input: '5\n'.repeat(100) };

/** The whole arcade on a free loopback port, in this process and in real time, with its database in memory. */
export async function startArcade({
  catalogue = CATALOGUE,
  storage = inProcessStorage(allRules(catalogue), clock),
  budget = { gap: 0 },
  pack,
  puzzlePack,
  limits,
  web,
} = {}) {
  const events = [];
  const storages = [storage];
  const { lobby, seats, serve } = createArcade({
    run: runCommand,
    storage,
    budget,
    clock,
    catalogue,
    levelFiles: { pack, puzzlePack },
    random: Math.random,
    log: (event, fields) => events.push({ event, ...fields }),
    invite: (code) => ({ line: `ssh -t arcade.example join ${code}` }),
    invitationTo: (words) =>
      invitationOf({ host: 'arcade.example', port: 22 }, web && 'https://arcade.example/', words),
    openScratch: () => storages[storages.push(inProcessStorage(allRules(catalogue), clock)) - 1],
    packaged: (name) => readFileSync(new URL(`../../${name}`, import.meta.url)),
  });
  const server = await onLoopback({
    clock,
    serve,
    seats,
    limits,
    web: web && { browsers: storage, ...web },
    isBanned: async (key) => (await storage.banStatus(key)) === 'banned',
    log: (event, fields) => events.push({ event, ...fields }),
  });
  onTestFinished(async () => {
    await server.close();
    lobby.close();
    await Promise.all(storages.map((each) => each.close()));
  });
  const presence = (name) => lobby.directory.crowd.people.find((each) => each.name === name);
  /** The match that someone of that name is playing, if any. */
  function matchOf(name) {
    let found = null;
    lobby.follow(lobby.directory.people.get(presence(name)?.id)?.match?.id, (match) => {
      found = match;
    });
    return found;
  }
  return { ...server, port: server.address.port, storage, lobby, events, presence, matchOf };
}

/** Runs a command with no terminal, to its end. */
export async function remote(server, command, { input = '', ...login } = {}) {
  const client = await connect(server, login);
  const session = await client.run(command);
  session.channel.end(input);
  const ended = await session.ended;
  client.ssh.end();
  return ended;
}

/** Connects an emulated terminal. With `kitty` it says that it can report releases. */
export async function sit(server, { key, username = 'ada', command, cols = 80, rows = 24, kitty, ...pty } = {}) {
  const client = await connect(server, { key, username });
  const session = await client.play({ command, cols, rows, ...pty });
  const screen = emulator(cols, rows);
  const freshModes = screen.modes();
  const show = (text) => {
    if (kitty && text.includes('\x1b[?u')) session.type('\x1b[?31u');
    screen.terminal.write(text);
  };
  show(session.stdout);
  session.channel.on('data', show);
  screen.terminal.onData((answer) => session.channel.writable && session.type(answer));
  const sees = (text) => expect.poll(screen.picture).toMatch(text);
  const type = (keys) => session.type(keys);
  return {
    ...screen,
    client,
    session,
    freshModes,
    sees,
    type,
    /** Resolves with the exit code, once all output is on the screen. */
    ended: session.ended.then(({ code }) => screen.write('').then(() => code)),
    resize(columns, toRows) {
      screen.terminal.resize(columns, toRows);
      session.resize(columns, toRows);
    },
    choose: (label) => choose({ picture: screen.picture, sees, type }, label),
  };
}

/** Moves down a list to the item with that label, and chooses it. */
export async function choose({ picture, sees, type }, label) {
  const marked = () => /❯ (?:\d )?(.*?)(?: {2}|$)/m.exec(picture())?.[0];
  await sees(label);
  for (let moves = 0; !marked()?.includes(label); moves++) {
    expect(moves).toBeLessThan(30);
    const row = () => picture().split('❯')[0].split('\n').length;
    const before = row();
    type(KEYS.down);
    await expect.poll(row).not.toBe(before);
  }
  type(KEYS.enter);
}
