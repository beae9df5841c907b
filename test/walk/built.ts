import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { currentFolder } from '../../source/arcade/cli/local/folder.js';
import { parseReplay } from '../../source/kit/rules/replay/replay-file.js';
import { NAMES } from './moves.js';

const inDist = (name) => pathToFileURL(resolve(process.env.ARCADE_DIST ?? 'dist', name));
export const built = await createRequire(import.meta.url)(fileURLToPath(inDist('program.cjs'))).parts();

const packaged = (name) => readFileSync(new URL(`../../${name}`, import.meta.url));
const golden = (name) => packaged(`test/games/golden/${name}.rules-1.replay`);
const sink = (hear = () => {}) => new Writable({ write: (chunk, _, done) => done(void hear(String(chunk))) });

/** What the walk offers to a command that takes a file. */
export const FILES = {
  'flight.replay': golden('comets-classic'),
  [`${NAMES[1]}.replay`]: golden('cats-clowder'),
  'layout.txt': packaged('comets.txt'),
};

/** The real folder's functions, on a scratch folder that holds `FILES`. */
function scratchFolder(leave) {
  const root = mkdtempSync(join(tmpdir(), 'arcade-walk-'));
  leave(() => rmSync(root, { recursive: true }));
  const inRoot = ([name, use]) => [name, (path, ...rest) => use(join(root, join('/', path)), ...rest)];
  const folder = Object.fromEntries(Object.entries(currentFolder).map(inRoot));
  for (const [name, bytes] of Object.entries(FILES)) folder.write(name, String(bytes));
  return folder;
}

const memory = ({ clock }) =>
  built.openStorage({ location: ':memory:', clock, workerUrl: inDist('storage-worker.js') });

/** Gives a player a name, and a place in a table. */
async function enrol(storage, player, name) {
  await storage.rename(player, name);
  await storage.record(player, `${player}'s game`, parseReplay(golden('cats-classic')));
}

async function atHome({ argv, name, ...options }, leave) {
  const stage = new built.Stage();
  const storage = stage.awaiting(memory(stage));
  leave(() => storage.close());
  if (name) await enrol(storage, 'local', name);
  let terminal = null;
  const run = (words, host) => {
    terminal = host.port;
    return built.runCommand(words, host);
  };
  const files = { folder: scratchFolder(leave), packaged };
  const screen = await built.openCommand(argv, options, { stage, storage, files, catalogue: built.CATALOGUE, run });
  leave(screen.close);
  return { screen, terminal };
}

/** The server's own arcade, less SSH, with three others in it. With no name, the walker is a guest. */
async function onServer({ argv, name, glyphs, ...options }, leave) {
  const stage = new built.Stage();
  const { clock, random } = stage;
  const open = () => {
    const storage = stage.awaiting(memory(stage));
    leave(() => storage.close());
    return storage;
  };
  const storage = open();
  const run = built.runCommand;
  const { serve, lobby } = built.createArcade({
    storage,
    catalogue: built.CATALOGUE,
    openScratch: open,
    packaged,
    random,
    clock,
    run,
    budget: { gap: 0 },
    secretRandom: random,
    invite: (code) => ({ line: `ssh -t -p 2222 arcade.example join ${code}` }),
    log(event, { error }) {
      throw new Error(`${event}: ${error}`);
    },
  });
  leave(() => lobby.close());

  async function visit(words, called, { columns = 50, rows = 16, keyboard = 'kitty' } = {}) {
    const identity = called ? { kind: 'key', fingerprint: `SHA256:${NAMES.indexOf(called)}` } : { kind: 'guest' };
    if (called) await enrol(storage, identity.fingerprint, called);
    const terminal = new built.VirtualTerminal({ columns, rows }, keyboard, clock);
    const streams = { stdin: Readable.from([]), stdout: sink(), stderr: sink() };
    const visitor = {
      identity,
      name: called ?? 'guest',
      argv: words,
      env: terminal.env,
      terminal,
      clock,
      network: '::1',
    };
    const unused = { graceOver: new Promise(() => {}), log() {}, ban() {} };
    const screen = await built.drive(stage, terminal, (stop) => serve({ ...visitor, ...streams, ...unused, stop }));
    leave(screen.close);
    return { screen, terminal };
  }

  const others = NAMES.filter((each) => each !== name).slice(options.columns % 3);
  for (const [index, words] of [['comets', '--autopilot'], ['cats'], ['comets', '--mode', 'coop']].entries())
    await visit(words, others[index]);
  return visit(['--glyphs', glyphs, ...argv], name, options);
}

/** Opens the built program as a setting says. `leave` is told of all that must be closed afterwards, the last first. */
export const openBuilt = ({ where, ...setting }, leave) => (where === 'server' ? onServer : atHome)(setting, leave);

/** What a command line prints where there is no terminal and no storage. */
async function printedBy(words, folder) {
  let printed = '';
  const stdout = sink((text) => {
    printed += text;
  });
  const files = { folder, packaged };
  const venue = () => ({ files, clock: new built.Stage().clock, random: () => 0 });
  const host = {
    stdin: Readable.from([]),
    stdout,
    stderr: stdout,
    stop: AbortSignal.abort(),
    env: {},
    files,
    catalogue: built.CATALOGUE,
    venue,
  };
  await built.runCommand(words, host).catch(() => {});
  return printed;
}

/** Command lines that open a screen, found from the program's own help: each command, mode, switch and file. */
export async function commandLines(where) {
  const leavings = [];
  const folder = where === 'server' ? null : scratchFolder((close) => leavings.push(close));
  const helpOf = (words) => printedBy([...words, '--help'], folder);
  const lines = [];
  for (const [, name, rest] of (await helpOf([])).split('Commands:')[1].matchAll(/^ {2}(\w+)((?: \S+)*)/gm)) {
    if (name === 'help') continue;
    const [own] = (await helpOf([name])).split('Global Options:');
    const modes = [...(/--mode .*?choices:([^)]*)/s.exec(own)?.[1] ?? '').matchAll(/"(\w+)"/g)];
    const switches = [...own.matchAll(/^ {2}(--[\w-]+) {2}/gm)].map(([, flag]) => [flag]);
    const counted = [...own.matchAll(/^ {2}(--[\w-]+) <n>/gm)].flatMap(([, flag]) =>
      ['2', '8'].map((count) => [flag, count]),
    );
    const files = /<file/.test(rest) ? Object.keys(FILES).map((file) => [file]) : [[]];
    const ways = [...files, ...modes.map(([, mode]) => ['--mode', mode]), ...switches, ...counted];
    for (const way of ways) {
      if ((await printedBy([name, ...way], folder)).includes('needs a terminal')) lines.push([name, ...way]);
    }
  }
  for (const close of leavings) close();
  return lines;
}
