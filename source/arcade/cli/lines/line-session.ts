import { allRules, findGame } from '../../../kit/game/catalogue.js';
import type { LineSession, SavedGame } from '../../../kit/game/plain.js';
import type { Match } from '../../../kit/rules/match.js';
import { matchAtStart } from '../../../kit/rules/replay/replay.js';
import { seekInSlices } from '../../../kit/rules/replay/seek-in-slices.js';
import { dayOfSeed } from '../../../kit/rules/seed.js';
import { inSlices } from '../../../kit/rules/work.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import { dealtReplay, dealtStart } from '../../app/play/dealt.js';
import { LocalSeat } from '../../app/play/local-seat.js';
import { roomPlanOf } from '../../app/play/room-plan.js';
import { waysToPlay } from '../../app/share/ways-to-play.js';
import { dailiesOf, firstAttemptAt, spreadsInWords } from '../../app/today/results.js';
import type { Venue } from '../../app/venue.js';
import type { Host } from '../host.js';
import { linesOf, playByLine, playSharedByLine } from './play-by-line.js';

async function resume({ replay: stored }: SavedGame, { clock, catalogue }: Venue): Promise<Match> {
  const replay = await inSlices(dealtReplay(stored, catalogue), clock);
  const match = matchAtStart(replay, allRules(catalogue));
  await new Promise<void>((arrived, failed) => seekInSlices(match, replay, replay.steps, clock, { arrived, failed }));
  return match;
}

async function seatAt(at: Start | SavedGame, venue: Venue): Promise<LocalSeat> {
  if ('game' in at) return new LocalSeat(await inSlices(dealtStart(at, venue.random), venue.clock), venue);
  const match = await resume(at, venue);
  return new LocalSeat({ game: match.game, setup: match.setup }, venue, { saved: { id: at.id, match } });
}

/** Plays a solo game over standard input and output, from one match to the next. */
async function playSoloByLine(host: Host, venue: Venue, first: Start): Promise<void> {
  const { clock, storage, player } = venue;
  const own = findGame(venue.catalogue, first.game);
  const plain = await own.loadPlain?.();
  const over = new AbortController();
  const lines = linesOf(
    { stdin: host.stdin, stdout: host.stdout, stop: AbortSignal.any([host.stop, over.signal]) },
    clock,
  );
  const session: LineSession = {
    clock,
    interactive: host.port !== null,
    write: (text) => void host.stdout.write(text),
    read: (withinMs) =>
      new Promise((resolve, reject) => {
        const cancel = withinMs === undefined ? undefined : clock.after(withinMs, () => resolve(null));
        lines
          .next()
          .then(({ value = null }) => resolve(value), reject)
          .finally(cancel);
      }),
    files: venue.files,
    bests: async ({ id }) => new Map((await storage.bests(player, id)).map(({ table, score }) => [table, score.value])),
    dailies: (game) => dailiesOf(venue, game),
    spreadsOf: (daily, format) => spreadsInWords(venue, daily, format),
    waysToPlay: (words) => waysToPlay(words, venue),
    saves: async () => (await storage.saves(player)).filter(({ replay }) => replay.game.startsWith(`${own.id}/`)),
    async sit(at, play) {
      // A person goes on with an unfinished daily, as on a screen. A script's moves are meant for the start.
      const isDaily = session.interactive && 'game' in at && dayOfSeed(at.seed ?? '');
      const seat = await seatAt((isDaily && firstAttemptAt(at, await storage.saves(player))) || at, venue);
      // Lines cannot be redrawn, so a daily must know from its first whether it is practice.
      if (dayOfSeed(seat.match.seed)) await seat.aids?.recalled;
      return (await playByLine(host, venue, seat, play)) ?? null;
    },
  };
  await plain?.solo(session, first).finally(() => over.abort());
}

/** Plays any mode in lines, in a room if that is where it is played. */
export function playPlain(host: Host, venue: Venue, start: Start): Promise<void> {
  if (!start.game.sharing) return playSoloByLine(host, venue, start);
  const plan = roomPlanOf(start);
  if (venue.lobby && plan) return playSharedByLine(host, venue, venue.lobby.enter({ plan }));
  return playSharedByLine(host, venue, new LocalSeat(start, venue), start.strength ?? 'fair');
}
