import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../source/kit/rules/random.js';
import { percentile, type Row } from './row.js';
import { Subject } from './subject.js';

const [THRUST_DOWN, THRUST_UP, SHIELD_DOWN, SHIELD_UP] = ['\x1b[1;1:1A', '\x1b[1;1:3A', '\x1b[1;1:1B', '\x1b[1;1:3B'];
/** On a dark true-colour terminal: the flame's blue, and the shield's green followed by a dot. */
const [FLAME, SHIELD] = [/38;2;122;168;255m/, /38;2;107;231;140m[^m]*[⠁-⣿]/];

/** Times presses, at random moments of a tick, until the frame that shows what only that key can draw. */
async function keyToFrame(subject: Subject, [down, up]: string[], shown: RegExp, presses: number): Promise<number[]> {
  const random = new Random('bench', 'presses');
  const times: number[] = [];
  await subject.sends(/Ready/);
  await sleep(1000);
  for (let press = 0; press <= presses; press++) {
    const [seen, pressedAt] = [subject.sends(shown), performance.now()];
    subject.type(down ?? '');
    times.push((await seen) - pressedAt);
    subject.type(up ?? '');
    await sleep(random.between(70, 110));
  }
  await subject.stop();
  // The first press starts the game.
  return times.slice(1);
}

export async function response(cli: string, scratch: string): Promise<Row[]> {
  const comets = (...args: string[]) =>
    new Subject([process.execPath, cli, 'comets', '--seed', 'bench', ...args], { terminal: 'kitty' });
  const layout = join(scratch, 'aside.txt');
  writeFileSync(layout, 'Large 60 60 0 1\nLarge 440 60 0 -1\nMedium 130 300 0 2\n');
  const classic = await keyToFrame(comets('--layout', layout), [THRUST_DOWN, THRUST_UP], FLAME, 200);
  const arcade: number[] = [];
  // A shield's charge, and an idle ship, last only so long.
  for (let game = 0; game < 6; game++)
    arcade.push(...(await keyToFrame(comets('--mode', 'arcade'), [SHIELD_DOWN, SHIELD_UP], SHIELD, 35)));
  const row = (mode: string, times: number[]): Row => ({
    measure: `key to changed frame, ${mode}, 95th percentile`,
    result: `${percentile(times, 0.95).toFixed(1)} ms`,
  });
  return [row('Classic', classic), row('Arcade', arcade)];
}

/** Long enough for the menu's attract mode to end, and for V8 to finish tidying its heap. */
const SETTLE_MS = 70_000;
const REST_MS = 10_000;

export async function atRest(cli: string): Promise<Row[]> {
  const screens = Object.entries({ menu: [], 'Comets, waiting': ['comets'], 'Herding Cats': ['cats'] });
  const rests = screens.map(async ([name, args]): Promise<Row> => {
    const subject = new Subject([process.execPath, cli, ...args]);
    await sleep(SETTLE_MS);
    const { bytes, wakeUps } = await subject.usage(() => sleep(REST_MS));
    await subject.stop();
    const result = `${bytes} bytes, ${wakeUps} wake-ups in ${REST_MS / 1000} s`;
    return { measure: `at rest, ${name}`, result };
  });
  return Promise.all(rests);
}
