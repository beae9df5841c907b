import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../source/games/catalogue.js';
import { arcade } from '../source/games/comets/engine/arcade/arcade.js';
import { FIRE, LEFT } from '../source/games/comets/engine/command.js';
import { Match } from '../source/kit/rules/match.js';
import { replayOf } from '../source/kit/rules/replay/replay.js';
import { makeReplay } from '../source/kit/rules/replay/replay-file.js';
import { grouped } from '../source/kit/rules/text/wording.js';
import { emulator } from '../test/support/emulator.js';
import { fillStorage } from '../test/support/fill-storage.js';
import { tenMinutes } from './engines.js';
import { median, type Row } from './row.js';
import { Subject } from './subject.js';

const ROUNDS = 5;
const [UP, END, ENTER] = ['\x1b[A', '\x1b[F', '\r'];
/** A player takes a moment over a screen before pressing a key. */
const GLANCE_MS = 1000;

interface Trial {
  readonly args: readonly string[];
  readonly before?: string;
  readonly key: string;
  readonly shows: string | RegExp;
}

/** In a new process each time, from a key to the moment at which the screen shows its effect. */
async function timeKey(cli: string, { args, before = '', key, shows }: Trial): Promise<number> {
  const subject = new Subject([process.execPath, cli, ...args]);
  const screen = emulator();
  const shown = new Promise<number>((resolve) =>
    subject.listen((text) => {
      const at = performance.now();
      void screen.write(text).then(() => screen.picture().match(shows) && resolve(at));
    }),
  );
  await subject.sends(/help/);
  await sleep(GLANCE_MS);
  subject.type(before);
  await sleep(GLANCE_MS / 2);
  const pressedAt = performance.now();
  subject.type(key);
  const ms = (await Promise.race([shown, sleep(10_000, Number.NaN, { ref: false })])) - pressedAt;
  await subject.stop();
  if (!(ms > 0)) throw new Error(`${shows} was not shown by the key:\n${screen.picture()}`);
  return ms;
}

async function row(cli: string, measure: string, trial: Trial): Promise<Row> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await timeKey(cli, trial));
  const worst = Math.max(...times);
  const result = `${median(times).toFixed(0)} ms, at worst ${worst.toFixed(0)}`;
  return { measure, result };
}

async function fillScores(data: string): Promise<void> {
  const replays = Array.from({ length: 20 }, (_, seed) => {
    const match = new Match(arcade, String(seed), {});
    while (match.play(LEFT | FIRE));
    return replayOf(match);
  });
  await fillStorage(data, { games: GAMES, replays, count: 100_000, until: Date.now() });
}

export async function screens(cli: string, scratch: string): Promise<Row[]> {
  const hint = (setup: string, ...args: string[]) =>
    row(cli, `first hint, ${setup}`, { args: ['cats', ...args], key: 'hh', shows: /Best is|Try |They can meet/ });
  const [data, file, long] = [join(scratch, 'scores'), join(scratch, 'long.replay'), tenMinutes()];
  await fillScores(data);
  writeFileSync(file, makeReplay(replayOf(long)));
  const lastScore = grouped(long.store.getState().snapshot.arcade?.score ?? 0);
  return [
    await hint('ten cats', '--seed', 'bench'),
    await hint('99 cats on 9×9', '--seed', 'bench', '--cats', '99', '--size', '9'),
    await hint('puzzle level 32', '--level', '32'),
    await row(cli, 'score screen with 100,000 games', {
      args: ['--data', data],
      before: UP.repeat(5),
      key: ENTER,
      shows: /10 +[\d,]+ points/,
    }),
    await row(cli, 'seek to the end of ten minutes of Arcade', {
      args: ['replay', file],
      key: END,
      shows: `SCORE ${lastScore}`,
    }),
  ];
}
