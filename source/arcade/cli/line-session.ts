import { CATS_GAMES, type CatsGame } from '../../games/cats/engine/modes.js';
import type { CatsSetup } from '../../games/cats/engine/setup.js';
import type { CatsSnapshot } from '../../games/cats/engine/snapshot.js';
import type { LineSession, SavedGame } from '../../games/cats/plain/line-session.js';
import { PlainSession } from '../../games/cats/plain/session.js';
import type { CatsStart } from '../../games/cats/starts.js';
import type { Match } from '../../kit/rules/match.js';
import { matchAtStart } from '../../kit/rules/replay/replay.js';
import { seekInSlices } from '../../kit/rules/replay/seek-in-slices.js';
import { inSlices } from '../../kit/rules/work.js';
import { dailiesOf } from '../app/play/dailies.js';
import { dealtReplay, dealtStart } from '../app/play/dealt.js';
import type { Venue } from '../app/venue.js';
import type { Host } from './host.js';
import { linesOf, playByLine } from './play-by-line.js';

const GAMES: readonly CatsGame[] = Object.values(CATS_GAMES);

async function resume({ replay: stored }: SavedGame, { clock }: Venue): Promise<Match<CatsSetup, CatsSnapshot>> {
  const replay = await inSlices(dealtReplay(stored), clock);
  const match = matchAtStart(replay, GAMES);
  await new Promise<void>((arrived, failed) => seekInSlices(match, replay, replay.steps, clock, { arrived, failed }));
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
  const desk: LineSession = {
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
