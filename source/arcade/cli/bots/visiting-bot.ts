import { finished } from 'node:stream/promises';
import type { BotApi } from '../../../kit/game/bot-api.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { PASS } from '../../../kit/rules/rules.js';
import { pickSeed } from '../../../kit/rules/seed.js';
import { inSlices } from '../../../kit/rules/work.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import { dealtStart } from '../../app/play/dealt.js';
import { roomPlanOf } from '../../app/play/room-plan.js';
import type { Venue } from '../../app/venue.js';
import { BotLink } from '../../bots/bot-link.js';
import { LiveBot } from '../../bots/live-bot.js';
import { ProgramMatch } from '../../bots/program-match.js';
import { usualMostSteps } from '../../bots/series.js';
import type { LobbySession } from '../../lobby/lobby-session.js';
import type { Membership } from '../../lobby/membership.js';
import { cleanName } from '../../storage/name.js';
import { companyOf, startOf } from '../games/flags.js';
import type { Host } from '../host.js';
import { type RoomSeat, withSeat } from '../rooms/with-seat.js';
import type { BotFlags } from './run-bots.js';

interface Visitor {
  readonly name: string;
  readonly bot: LiveBot;
  readonly mode: BotApi;
  readonly flags: BotFlags;
  readonly host: Host;
  readonly venue: Venue;
}

/** Seats the bot that is at the other end of standard input and output. Its code never comes near the server. */
export async function seatVisitingBot(mode: BotApi, flags: BotFlags, host: Host): Promise<void> {
  const venue = host.venue();
  const { lobby, clock } = venue;
  const start: Start = { ...startOf(mode, flags, host, venue), ...companyOf(mode.game, flags, venue) };
  const plan = roomPlanOf(start);
  const wish = flags.join === undefined ? plan && { plan } : { code: flags.join };
  if (flags.join !== undefined && !(lobby && mode.game.sharing))
    throw new WrongUsage(`${mode.game.id} has no rooms here`);

  const closed = () => ({ code: null, how: 'closed its output' });
  const ended = finished(host.stdin, { writable: false }).then(closed, closed);
  const link = new BotLink({ stdin: host.stdout, stdout: host.stdin, ended }, clock, flags.timeout);
  host.stop.addEventListener('abort', () => link.fail('was stopped'));
  const name = cleanName(flags.name ?? '') || 'bot';
  const visitor = { name, mode, flags, host, venue, bot: new LiveBot(name, link, mode, clock) };
  try {
    if (lobby && wish) await playInRoom(visitor, lobby, lobby.enter(wish, name));
    else for (let game = 0; game < flags.games && !host.stop.aborted; game++) await playAlone(visitor, start, game);
  } catch (thrown) {
    if (!(host.stop.aborted && thrown instanceof Refusal)) throw thrown;
  }
}

async function playInRoom({ bot, mode, flags, host, venue }: Visitor, place: LobbySession, membership: Membership) {
  const type = mode.game.pace.by === 'turn' ? 'turn' : 'keys';
  async function play(at: RoomSeat): Promise<void> {
    if (at.match.game !== mode.game) throw new Refusal(`That room plays ${at.match.game.id}, not ${mode.game.id}.`);
    let held = PASS;
    const send = (command: number) => {
      if (type === 'turn' || command !== held) membership.send({ type, command });
      held = command;
      membership.noteActivity();
    };
    await bot.play({ ...at, send, mostSteps: Number.POSITIVE_INFINITY });
  }
  await withSeat({ host, place, membership, clock: venue.clock, rounds: flags.games }, play);
}

/** It can be watched, but is not stored, and so has no rank. */
async function playAlone({ name, bot, mode, flags, host, venue }: Visitor, start: Start, game: number) {
  const seed =
    game > 0 && flags.seed !== undefined ? `${flags.seed}-${game + 1}` : (start.seed ?? pickSeed(venue.random));
  const { setup, strength } = await inSlices(dealtStart({ ...start, seed }, venue.random), venue.clock);
  const { match, runner } = new ProgramMatch({ mode, seed, setup, strength, names: [name] }, venue.clock, true);
  const send = (command: number) =>
    mode.game.pace.by === 'turn' ? runner.send(0, command) : runner.setSource(0, () => command);
  const leave = venue.lobby?.sit(match);
  runner.start();
  try {
    await bot.play({ match, seat: 0, send, lost: host.stop, mostSteps: flags.steps ?? usualMostSteps(mode) });
  } finally {
    runner.stop();
    leave?.();
  }
}
