import { dailiesOf } from '../app/play/dailies.js';
import { dealtReplay, dealtStart } from '../app/play/dealt.js';
import type { Venue } from '../app/venue.js';
import type { Match } from '../core/match.js';
import { matchAtStart } from '../core/replay/replay.js';
import { seekGently } from '../core/replay/seek-gently.js';
import { inSlices } from '../core/work.js';
import { CATS_GAMES, type CatsGame } from '../games/cats/engine/modes.js';
import type { CatsSetup } from '../games/cats/engine/setup.js';
import type { CatsSnapshot } from '../games/cats/engine/snapshot.js';
import type { Desk, SavedGame } from '../games/cats/plain/desk.js';
import { PlainSession } from '../games/cats/plain/session.js';
import type { CatsStart } from '../games/cats/starts.js';
import type { Host } from './host.js';
import { linesOf, playByLine } from './play-by-line.js';

const GAMES: readonly CatsGame[] = Object.values(CATS_GAMES);

async function resume({ replay: stored }: SavedGame, { clock }: Venue): Promise<Match<CatsSetup, CatsSnapshot>> {
  const replay = await inSlices(dealtReplay(stored), clock);
  const match = matchAtStart(replay, GAMES);
  await new Promise<void>((arrived, failed) => seekGently(match, replay, replay.steps, clock, { arrived, failed }));
  return match as Match<CatsSetup, CatsSnapshot>;
}

/** Plays Herding Cats over standard input and output, from one game to the next. */
export async function playCatsByLine(host: Host, venue: Venue, first: CatsStart): Promise<void> {
  const { clock, storage, player } = venue;
  const over = new AbortController();
  const lines = linesOf(
    { stdin: host.stdin, stdout: host.stdout, stop: AbortSignal.any([host.stop, over.signal]) },
    clock,
  );
  const desk: Desk = {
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
    saves: async () => (await storage.saves(player)).filter(({ replay }) => GAMES.some(({ id }) => id === replay.game)),
    async sit(at, play) {
      if ('game' in at) return playByLine(host, venue, await inSlices(dealtStart(at, venue.random), clock), play);
      const match = await resume(at, venue);
      return playByLine(host, venue, { game: match.game, setup: match.setup }, play, { id: at.id, match });
    },
  };
  await new PlainSession(desk).run(first).finally(() => over.abort());
}
