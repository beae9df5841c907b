import { finished } from 'node:stream/promises';
import type { BotApi } from '../../../kit/game/bot-api.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { type Command, PASS } from '../../../kit/rules/rules.js';
import { inSlices } from '../../../kit/rules/work.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import { dealtStart } from '../../app/play/dealt.js';
import { LocalSeat } from '../../app/play/local-seat.js';
import { roomPlanOf } from '../../app/play/room-plan.js';
import { BotLink } from '../../bots/bot-link.js';
import { LiveBot } from '../../bots/live-bot.js';
import { usualMostSteps } from '../../bots/series.js';
import type { Seat } from '../../lobby/seat.js';
import { cleanName } from '../../storage/name.js';
import { companyOf, startOf } from '../games/flags.js';
import type { Host } from '../host.js';
import { playSeat, type SeatedRound } from '../lines/play-seat.js';
import type { BotFlags } from './run-bots.js';

/** Seats the bot that is at the other end of standard input and output. Its code never comes near the server. */
export async function seatVisitingBot(mode: BotApi, flags: BotFlags, host: Host): Promise<void> {
  const venue = host.venue();
  const { lobby, clock } = venue;
  const start: Start = { ...startOf(mode, flags, host, venue), ...companyOf(mode.game, flags, venue) };
  const plan = roomPlanOf(start);
  const wish = flags.join === undefined ? plan && { plan } : { code: flags.join };
  if (flags.join !== undefined && !(lobby && mode.game.sharing))
    throw new WrongUsage(`${mode.game.id} has no rooms here`);
  const name = cleanName(flags.name ?? '') || 'bot';
  if (await venue.storage.isNameRemoved(name)) throw new Refusal('That name cannot be used here.');

  const closed = () => ({ code: null, how: 'closed its output' });
  const ended = finished(host.stdin, { writable: false }).then(closed, closed);
  const link = new BotLink({ stdin: host.stdout, stdout: host.stdin, ended }, clock, flags.timeout);
  host.stop.addEventListener('abort', () => link.fail('was stopped'));
  const bot = new LiveBot(name, link, mode, clock);

  function play(seat: Seat, rounds: number, mostSteps: number) {
    const playRound = async ({ match, seats: [own = 0], stop }: SeatedRound) => {
      if (match.game !== mode.game) throw new Refusal(`That room plays ${match.game.id}, not ${mode.game.id}.`);
      let held = PASS;
      const release = match.game.pace.by === 'tick' ? seat.steer(() => held) : undefined;
      const send = (command: Command) => {
        if (release) held = command;
        else seat.send(command);
        seat.touch();
      };
      seat.setRunning?.(true);
      await bot.play({ match, seat: own, send, lost: stop, mostSteps }).finally(release);
    };
    return playSeat(host, venue, seat, playRound, rounds);
  }

  try {
    if (lobby && wish) return void (await play(lobby.enter(wish, name), flags.games, Number.POSITIVE_INFINITY));
    for (let game = 0; game < flags.games && !host.stop.aborted; game++) {
      const seed = game > 0 && flags.seed !== undefined ? `${flags.seed}-${game + 1}` : start.seed;
      const dealt = await inSlices(dealtStart({ ...start, seed }, venue.random), clock);
      await play(new LocalSeat(dealt, venue, { bot: name }), 1, flags.steps ?? usualMostSteps(mode));
    }
  } catch (thrown) {
    if (!(host.stop.aborted && thrown instanceof Refusal)) throw thrown;
  }
}
