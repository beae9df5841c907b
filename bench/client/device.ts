import { Client } from '../../source/arcade/client/client.js';
import { type Dial, Link } from '../../source/arcade/client/link.js';
import type { Welcome } from '../../source/arcade/protocol/to-client.js';
import { CLIENT_COMMAND, versionOf } from '../../source/arcade/protocol/version.js';
import { CATALOGUE } from '../../source/games/catalogue.js';
import { FIRE, LEFT, RIGHT, THRUST } from '../../source/games/comets/engine/command.js';
import { allRules } from '../../source/kit/game/catalogue.js';
import { systemClock as clock } from '../../source/kit/rules/clock.js';
import { Random } from '../../source/kit/rules/random.js';
import type { Command } from '../../source/kit/rules/rules.js';
import { Bot } from '../ssh/bot.js';

/** Over a real SSH connection, which is never made again. */
function dialOver(bot: Bot): Dial {
  return (listener) => {
    const stop = bot.listen(listener.text);
    const close = () => {
      stop();
      bot.drop();
    };
    return { send: (text) => bot.type(text), close };
  };
}

async function welcomeOf(link: Link): Promise<Welcome> {
  link.open();
  const state = await link.settled();
  if (state.is === 'down') throw new Error(`the server turned a client away: ${state.why?.sentence}`);
  return state.welcome;
}

/** The app's own client, with no screen. */
export async function connectDevice(port: number) {
  const bot = await Bot.connect(port, CLIENT_COMMAND, { size: null });
  const client = new Client({
    clock,
    dial: dialOver(bot),
    random: Math.random,
    catalogue: CATALOGUE,
    packaged: () => new Uint8Array(),
    shelfOf: () => null,
  });
  const { link, lobby } = client;
  return { bot, link, lobby, venue: client.venueOf(await welcomeOf(link)) };
}

/** Only its link, for a guest who steps no game, so that thousands fit in one process. */
export async function connectLink(port: number) {
  const bot = await Bot.connect(port, CLIENT_COMMAND, { size: null });
  const link = new Link({ clock, dial: dialOver(bot), random: Math.random, version: versionOf(allRules(CATALOGUE)) });
  await welcomeOf(link);
  return { bot, link };
}

/** The keys of the SSH benchmarks' players, at each moment in ms: fire held, and about seven changes a second. */
export function handsOf(seed: number): (now: number) => Command {
  const random = new Random(String(seed), 'bot');
  let [held, until] = [0, 0];
  return (now) => {
    if (now < until) return held | FIRE;
    until = now + (held ? random.between(50, 200) : random.between(80, 250));
    held = held ? 0 : random.pick([LEFT, RIGHT, LEFT, RIGHT, THRUST]);
    return held | FIRE;
  };
}
