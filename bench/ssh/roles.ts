import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { Random } from '../../source/kit/rules/random.js';
import { Bot } from './bot.js';
import { Viewer } from './viewer.js';

const arrow = (letter: string) => ({ down: `\x1b[1;1:1${letter}`, up: `\x1b[1;1:3${letter}` });
const [THRUST, RIGHT, LEFT] = [arrow('A'), arrow('C'), arrow('D')];
export const SHIELD = arrow('B');
export const FIRE = { down: '\x1b[32u', up: '\x1b[32;1:3u' };
export const [ENTER, RESTART] = ['\x1b[13u\x1b[13;1:3u', '\x1b[114u\x1b[114;1:3u'];
const FLYING = [LEFT, RIGHT, LEFT, RIGHT, THRUST];
/** The shield's green, and a braille dot in it. */
export const SHIELD_SHOWN = /38;2;107;231;140m[^m]*\xe2[\xa0-\xa3]/;
/** On this seed nothing touches an idle ship for half a minute. A press while it is lost would be timed to its return. */
const PROBE_SEED = 'probe-i';
/** A probe starts over after this long, while its shield still has charge. A press uses a tick more than it waits. */
const PROBE_GAME_MS = { played: 10_000, shielded: 1600, eachPress: 17 };
/** What a key that is never seen counts as. */
const LOST_MS = 2000;

/** Turns and thrusts, at about seven key events a second, with `held` down throughout. */
export async function fly(bot: Bot, seed: number, held: string, keys = FLYING): Promise<void> {
  const random = new Random(String(seed), 'bot');
  for (let turn = 0; !bot.gone; turn++) {
    const key = random.pick(keys);
    bot.type(turn === 0 ? held + key.down : key.down);
    await sleep(random.between(80, 250));
    bot.type(key.up);
    await sleep(random.between(50, 200));
  }
}

/** Plays Arcade with fire held, and again when it dies. */
export async function player(port: number, seed: number, name?: string): Promise<Bot> {
  const command = 'comets --mode arcade';
  const bot = await Bot.connect(port, command, { name });
  await bot.sees(/Ready/);
  bot.listen((text) => text.includes('Accuracy') && bot.type(FIRE.up + ENTER + FIRE.down));
  void fly(bot, seed, FIRE.down);
  return bot;
}

/** Goes on with the long game that is saved under this key. It only turns, so that the game lasts. */
export async function veteran(port: number, seed: number, key: string): Promise<Bot> {
  const viewer = await Viewer.connect(port, '', { key });
  await viewer.choose('Continue');
  await viewer.shows(/TIME 10:/);
  void fly(viewer.bot, seed, '', [LEFT, RIGHT]);
  return viewer.stopDrawing();
}

/** Finds a player by name in the lobby, which the menu calls `lobby`, and watches them. */
export async function follower(port: number, name: string): Promise<Bot> {
  const viewer = await Viewer.connect(port, '', {});
  await viewer.choose('Together');
  await viewer.choose(`${name} .*LIVE`, /LIVE|JOIN/);
  await viewer.shows(/SCORE/);
  return viewer.stopDrawing();
}

/** Plays Arcade, and times each press of Shield until the frame that shows the shield. */
export async function probe(port: number, seed: number, report: (ms: number) => void): Promise<Bot> {
  const random = new Random(String(seed), 'probe');
  const bot = await Bot.connect(port, `comets --mode arcade --seed ${PROBE_SEED}`);
  await bot.sees(/Ready/);
  async function press(): Promise<number> {
    const pressedAt = performance.now();
    bot.type(SHIELD.down);
    await bot.sees(SHIELD_SHOWN, LOST_MS);
    const ms = performance.now() - pressedAt;
    bot.type(SHIELD.up);
    // The shield must have left the picture, or the next press would change nothing in it.
    await sleep(ms + random.between(50, 100));
    for (let frames = 0; frames < 2; frames++) await bot.sees(/2026l/, LOST_MS);
    await sleep(random.between(0, 70));
    return ms;
  }
  async function measure(): Promise<void> {
    while (!bot.gone) {
      const startedAt = performance.now();
      // The first press starts the game.
      let shielded = await press();
      while (!bot.gone && performance.now() - startedAt < PROBE_GAME_MS.played && shielded < PROBE_GAME_MS.shielded) {
        const ms = await press();
        shielded += ms + PROBE_GAME_MS.eachPress;
        if (!bot.gone) report(ms);
      }
      bot.type(RESTART + ENTER);
      await bot.sees(/Ready/, LOST_MS);
    }
  }
  void measure();
  return bot;
}

/** Watches the autopilot fly Classic, and reports how far the clock on its screen moves against the real one. */
export async function timekeeper(port: number, report: (gameMs: number, realMs: number) => void): Promise<Bot> {
  const bot = await Bot.connect(port, 'comets --autopilot --seed bench');
  const screen = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  let last: { readonly shown: number; readonly at: number } | null = null;
  function read(at: number): void {
    const [, minutes, seconds] =
      /TIME (\d+):([\d.]+)/.exec(screen.buffer.active.getLine(0)?.translateToString() ?? '') ?? [];
    const shown = (Number(minutes) * 60 + Number(seconds)) * 1000;
    if (shown === last?.shown) return;
    if (last && shown > last.shown) report(shown - last.shown, at - last.at);
    last = { shown, at };
  }
  bot.listen((text) => {
    const at = performance.now();
    screen.write(Buffer.from(text, 'latin1'), () => read(at));
    if (text.includes('Time')) bot.type(ENTER);
  });
  return bot;
}
