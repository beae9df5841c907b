import { setTimeout as sleep } from 'node:timers/promises';
import { Bot, type Login } from './bot.js';
import { Viewer } from './viewer.js';

const HUGE = { columns: 400, rows: 120 };
const KEY = { enter: '\r', home: '\x1b[H', end: '\x1b[F', right: '\x1b[C', left: '\x1b[D' };

/** `regular` has the key under which the long games are stored. */
type Guest = (port: number, regular: Login) => Promise<void>;

/** Runs commands with no terminal, one after another. Each must print what is expected of it. */
function printing(expected: RegExp, ...commands: string[]): Guest {
  return async (port, regular) => {
    for (const command of commands) {
      const bot = await Bot.connect(port, command, { ...regular, size: null });
      const seen = await bot.sees(expected, 60_000);
      bot.drop();
      if (!seen) throw new Error(`"${command}" did not print ${expected}`);
    }
  };
}

async function visit(port: number, command: string, login: Login, play: (viewer: Viewer) => Promise<unknown>) {
  const viewer = await Viewer.connect(port, command, login);
  await play(viewer).finally(() => viewer.bot.drop());
}

async function press(viewer: Viewer, keys: Iterable<string>, apartMs: number): Promise<void> {
  for (const key of keys) {
    viewer.bot.type(key);
    await sleep(apartMs);
  }
}

const TEN_CATS = '1 2 3 4 5 6 7 8 9 1';

/** In this order, on one new server, so that the first of each kind finds its code cold. */
export const HEAVY_GUESTS: Readonly<Record<string, Guest>> = {
  'the first visit, to the menu': (port) => visit(port, '', {}, (viewer) => viewer.shows(/Settings/)),

  async 'the first game of each kind'(port) {
    await visit(port, 'comets --autopilot --seed a', {}, (viewer) => viewer.shows(/TIME 0:01/));
    await visit(port, 'cats --seed a', {}, (viewer) => viewer.shows(/Turn/));
  },

  '`odds` for ten cats, cold': printing(/best/, `odds ${TEN_CATS}`, `odds --walk ${TEN_CATS}`),

  '`scores`': printing(/Arcade/, 'scores', 'scores --json'),

  'a long `comets --script`': printing(
    /"frame":1200\b/,
    'comets --mode arcade --autopilot --seed a --script=-*5000000',
  ),

  async '9×9 puzzles of 8 cats, with hints'(port) {
    for (const seed of 'abcdef') {
      await visit(port, `cats --mode puzzle --size 9 --cats 8 --seed ${seed}`, {}, async (viewer) => {
        await viewer.shows(/par/i);
        await press(viewer, ['h', 'h', 'h', 'h', KEY.enter, 'h'], 300);
      });
    }
  },

  'the coach on 99 cats at 400×120': (port) =>
    visit(port, 'cats --cats 99 --size 9 --seed a', { size: HUGE }, async (viewer) => {
      await viewer.shows(/Turn/);
      await press(viewer, ['h', 'h', KEY.enter, KEY.right, KEY.enter, KEY.left, KEY.enter], 700);
      await viewer.shows(/coach/i);
    }),

  'resizes to 400×120, in Arcade': (port) =>
    visit(port, 'comets --mode arcade --autopilot --seed a', {}, async (viewer) => {
      await viewer.shows(/SCORE/);
      for (const less of [0, 1, 60, 0, 2, 0]) {
        viewer.resize({ columns: HUGE.columns - less, rows: HUGE.rows - less });
        await sleep(400);
      }
      await viewer.shows(/SCORE/);
    }),

  'continuing a long game': (port, regular) =>
    visit(port, '', regular, async (viewer) => {
      await viewer.choose('Continue');
      await viewer.shows(/SCORE [1-9]/);
    }),

  'seeking in a long replay': (port) =>
    visit(port, '', {}, async (viewer) => {
      await viewer.choose('Together');
      await viewer.choose('Arcade.*▸');
      await viewer.shows(/SCORE/);
      await press(viewer, [KEY.end, '[', KEY.left, KEY.right, KEY.home], 1000);
    }),
};
