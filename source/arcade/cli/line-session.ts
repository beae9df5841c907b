import { allRules, findGame } from '../../kit/game/catalogue.js';
import type { LineSession, SavedGame } from '../../kit/game/plain.js';
import type { Match } from '../../kit/rules/match.js';
import { matchAtStart } from '../../kit/rules/replay/replay.js';
import { seekInSlices } from '../../kit/rules/replay/seek-in-slices.js';
import { inSlices } from '../../kit/rules/work.js';
import type { Start } from '../../kit/ui/game-screens.js';
import { dailiesOf } from '../app/play/dailies.js';
import { dealtReplay, dealtStart } from '../app/play/dealt.js';
import type { Venue } from '../app/venue.js';
import type { Host } from './host.js';
import { linesOf, playByLine } from './play-by-line.js';

async function resume({ replay: stored }: SavedGame, { clock, catalogue }: Venue): Promise<Match> {
  const replay = await inSlices(dealtReplay(stored, catalogue), clock);
  const match = matchAtStart(replay, allRules(catalogue));
  await new Promise<void>((arrived, failed) => seekInSlices(match, replay, replay.steps, clock, { arrived, failed }));
  return match;
}

/** Plays a solo game over standard input and output, from one match to the next. */
export async function playSoloByLine(host: Host, venue: Venue, first: Start): Promise<void> {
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
    bests: async ({ id }) => new Map((await storage.bests(player, id)).map(({ table, score }) => [table, score.value])),
    dailies: (game) => dailiesOf(venue, game),
    saves: async () => (await storage.saves(player)).filter(({ replay }) => replay.game.startsWith(`${own.id}/`)),
    async sit(at, play) {
      if ('game' in at) return playByLine(host, venue, await inSlices(dealtStart(at, venue.random), clock), play);
      const match = await resume(at, venue);
      return playByLine(host, venue, { game: match.game, setup: match.setup }, play, { id: at.id, match });
    },
  };
  await plain?.solo(session, first).finally(() => over.abort());
}
