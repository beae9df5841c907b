import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../source/kit/rules/random.js';
import { END_FRAME } from '../../source/kit/terminal/sequences.js';
import { Bot } from './bot.js';
import { ENTER, FIRE, fly, SHIELD, SHIELD_SHOWN } from './roles.js';
import { Viewer } from './viewer.js';

export const SEATS = 8;
/** A press that shows no shield in so long met a ship that was down, or out of charge. */
const UNSEEN_MS = 250;

export async function gather(count: number, join: (seed: number) => Promise<Bot>): Promise<Bot[]> {
  const bots: Bot[] = [];
  for (let seed = 0; seed < count; seed++) bots.push(await join(seed));
  return bots;
}

export async function quit(bots: readonly Bot[]): Promise<void> {
  for (const bot of bots) bot.type('\x03');
  await sleep(1000);
  for (const bot of bots) bot.drop();
}

/** Plays in a room as `player` does alone, and asks for each rematch. */
export async function fighter(port: number, seed: number, command: string, fires = true, key?: string): Promise<Bot> {
  const bot = await Bot.connect(port, command, { key });
  await bot.sees(/invite/);
  bot.listen((text) => text.includes('rematch') && bot.type(ENTER));
  void fly(bot, seed, fires ? FIRE.down : '');
  return bot;
}

/** Opens a private Melee, and has its first seat, which no other terminal draws in the shield's green. */
export async function openRoom(port: number, key?: string): Promise<{ readonly bot: Bot; readonly join: string }> {
  const viewer = await Viewer.connect(port, 'comets --mode melee --private', { key });
  const join = await viewer.shows(/join \w{6}/);
  const bot = viewer.stopDrawing();
  bot.listen((text) => text.includes('rematch') && bot.type(ENTER));
  return { bot, join };
}

/** Times presses of Shield until the frame that shows the shield, for so long. Nobody else in the room may use theirs. */
export async function timeKeys(bot: Bot, seconds: number): Promise<number[]> {
  const random = new Random('keys', 'probe');
  const times: number[] = [];
  for (const until = performance.now() + seconds * 1000; performance.now() < until; ) {
    const pressedAt = performance.now();
    bot.type(SHIELD.down);
    if (await bot.sees(SHIELD_SHOWN, UNSEEN_MS)) times.push(performance.now() - pressedAt);
    bot.type(SHIELD.up);
    await sleep(random.between(120, 200));
  }
  return times;
}

/** The milliseconds between each frame and the next that these terminals get while `work` goes on. */
export async function frameGaps<Result>(bots: readonly Bot[], work: Promise<Result>) {
  const gaps: number[] = [];
  const stops = bots.map((bot) => {
    let last = performance.now();
    return bot.listen((text) => {
      if (!text.includes(END_FRAME)) return;
      gaps.push(performance.now() - last);
      last = performance.now();
    });
  });
  const result = await work;
  for (const stop of stops) stop();
  return { gaps, result };
}

/** Watches the first game in the lobby, or one so many after it. */
export async function watcher(port: number, turns = 0): Promise<Bot> {
  const viewer = await Viewer.connect(port, '', {});
  await viewer.choose('Together');
  await viewer.choose('.*LIVE', /LIVE/);
  for (let turn = 0; turn < turns; turn++) {
    await viewer.shows(/other games/);
    viewer.bot.type('d');
  }
  await viewer.shows(/● LIVE/);
  return viewer.stopDrawing();
}
