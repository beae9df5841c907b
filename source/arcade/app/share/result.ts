import { modeName } from '../../../kit/game/catalogue.js';
import type { MatchView } from '../../../kit/rules/match.js';
import type { Outcome } from '../../../kit/rules/rules.js';
import { dayOfSeed } from '../../../kit/rules/seed.js';
import { usePageState } from '../../../kit/ui/browser/use-page-state.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import { useSession } from '../../../kit/ui/session.js';
import { useApp } from '../app-context.js';
import { aidsInWords } from '../play/standing.js';
import { tableInWords } from '../scores/wording.js';

/** As in "12,340 points, wave 7", or among rivals "No. 2 of 4: 1,540 points". */
function scoreInWords({ game }: MatchView, { won, score, detail, results = [] }: Outcome, seat?: number): string {
  const own = game.sharing?.sides === 'rivals' && results.findLast((result) => result.seat === seat);
  if (own) {
    const seats = new Set(results.map((result) => result.seat)).size;
    return `${own.won ? 'Won, no.' : 'No.'} ${own.place} of ${seats}: ${game.ranking.format(own.score)}`;
  }
  const text = score === null ? (won ? 'Won' : 'Lost') : game.ranking.format(score);
  return detail ? `${text}, ${detail}` : text;
}

/** For a game that has no lines of its own: what was played, and how it went. */
function usualLines(match: MatchView, seat?: number, score?: string | null): string[] {
  const { game, setup, seed, store } = match;
  const { outcome, aids } = store.getState();
  const title = tableInWords({
    title: game.title,
    // A shared mode's table says nothing of the game that was played.
    tableName: game.sharing ? '' : (game.ranking.name?.(setup) ?? game.ranking.table(setup)),
    day: dayOfSeed(seed),
  });
  const help = aids.length > 0 ? `, played ${aidsInWords(aids)}` : '';
  return outcome ? [title, (score ?? scoreInWords(match, outcome, seat)) + help] : [title];
}

interface Source {
  readonly start?: Start;
  readonly replay?: string | null;
}

/**
 * Given a finished match, returns the way to share it as seen from a seat, and offers a page's Share button the same. The
 * link is to the same game from its `start`, or for a room's round to its stored `replay`.
 */
export function useShareResult(
  match: MatchView | undefined,
  seat: number | undefined,
  { start, replay }: Source,
): (() => void) | null {
  const { venue, screensOf } = useApp();
  const { share, page } = useSession();
  function resultOf(finished: MatchView) {
    const { id, linesToShare, scoreToShare, commandToShare } = screensOf(finished.game);
    const mode = [id, '--mode', modeName(finished.game)];
    const seed = ['--seed', finished.seed];
    // A room's code is left out, since a result may be posted anywhere.
    const inRoom = replay ? ['replay', replay] : mode;
    const shared = start ? [...mode, '--bots', start.strength ?? 'fair', ...seed] : inRoom;
    const words = finished.game.sharing
      ? shared
      : commandToShare
        ? commandToShare(finished, venue.files)
        : [...mode, ...seed];
    return [linesToShare?.(finished) ?? usualLines(finished, seat, scoreToShare?.(finished)), words] as const;
  }
  const [lines, words] = match && page ? resultOf(match) : [];
  usePageState(lines !== undefined && { share: { text: lines.join('\n'), words: words ?? [] } });
  return match ? () => share(...resultOf(match)) : null;
}
