import { setTimeout as sleep } from 'node:timers/promises';
import { MatchSaver, newMatchId } from '../../source/arcade/app/play/match-saver.js';
import type { Link } from '../../source/arcade/client/link.js';
import type { MemberMessage } from '../../source/arcade/lobby/room/messages.js';
import { melee } from '../../source/games/comets/engine/multiplayer/melee/melee.js';
import type { Bot } from '../ssh/bot.js';
import { connectDevice, connectLink, handsOf } from './device.js';
import { RecordedMatch, type Recording } from './recorded-match.js';

/** As a client on loopback would be. */
const LEAD_STEPS = 4;
const ACTIVE_EVERY_MS = 2000;

export interface Guest {
  readonly bot: Bot;
  readonly link: Link;
}

/** Plays recorded games one after another, with the app's own reports, saves and results, which `saved` times. */
export async function soloist(
  port: number,
  next: () => Recording,
  isNew: boolean,
  saved: (ms: number) => void,
): Promise<Guest> {
  const device = await connectDevice(port);
  const { venue, bot, link } = device;
  const ask = link.ask.bind(link);
  link.ask = (question) => {
    const askedAt = performance.now();
    return ask(question).finally(() => saved(performance.now() - askedAt));
  };
  async function play(): Promise<void> {
    // Guests who came together would otherwise save together for ever.
    await sleep(Math.random() * 3000);
    while (!bot.gone) {
      const [match, id] = [new RecordedMatch(next()), newMatchId(venue)];
      const hide = venue.onMatch?.(match, { id, isNew });
      const saver = new MatchSaver(venue, match, id);
      do await sleep(1000);
      while (!bot.gone && match.advance());
      saver.close();
      hide?.();
    }
  }
  void play();
  return device;
}

/** Flies in public Melees, round after round. `hear` is told the steps played, whenever a batch of them comes. */
export async function roomMember(port: number, seed: number, hear?: (steps: number) => void): Promise<Guest> {
  const guest = await connectLink(port);
  const { link } = guest;
  const hands = handsOf(seed);
  const tell = (message: MemberMessage) => link.send({ type: 'tell', message });
  let [held, activeAt] = [0, 0];
  link.listen((message) => {
    if (message.type === 'news' && message.news.type === 'state') {
      const { standing, waiting, seat } = message.news.state;
      if ((standing !== null || seat === null) && !waiting) tell({ type: 'rematch' });
    }
    if (message.type === 'ended') link.close();
    if (message.type !== 'steps') return;
    const now = performance.now();
    const steps = message.from + Buffer.byteLength(message.log, 'base64') / melee.seats;
    const command = hands(now);
    hear?.(steps);
    if (command !== held) tell({ type: 'keys', command, step: steps + LEAD_STEPS });
    held = command;
    if (now - activeAt < ACTIVE_EVERY_MS) return;
    activeAt = now;
    tell({ type: 'active' });
  });
  link.send({
    type: 'enter',
    stay: 1,
    wish: { plan: { game: melee.id, rules: melee.rules, setup: {}, isPublic: true } },
  });
  return guest;
}

/** Watches whichever match `wanted` names, and counts the batches of it that come. */
export async function spectator(port: number, wanted: () => string | undefined, hear: () => void): Promise<Guest> {
  const guest = await connectLink(port);
  const { link, bot } = guest;
  link.listen(({ type }) => type === 'steps' && hear());
  async function follow(): Promise<void> {
    for (let serial = 0, followed = ''; !bot.gone; await sleep(1000)) {
      const match = wanted();
      if (!match || match === followed) continue;
      followed = match;
      link.send({ type: 'unfollow', serial });
      link.send({ type: 'change', watching: match });
      link.send({ type: 'follow', serial: ++serial, match });
    }
  }
  void follow();
  return guest;
}
