import { grouped } from '../../../kit/rules/text/wording.js';
import type { FinishedRound, RoundPlayer, RoundRecord } from '../../lobby/room/round.js';
import type { RecordedMatch, SeatTaker } from '../../storage/api/multiplayer.js';
import { hasKey, type Storage } from '../../storage/storage.js';

const NOT_RATED = 'Not rated: that takes two SSH keys who both played.';

const takerOf = ({ isBot, ...seated }: RoundPlayer): SeatTaker => ({ ...seated, kind: isBot ? 'program' : 'person' });

function standingOf(
  { seat, since, player, isExcused }: RoundPlayer,
  round: FinishedRound,
  recorded: RecordedMatch | null,
): string {
  if (player === null) return round.isPublic ? 'Guests are not ranked.' : '';
  if (!recorded) return 'The result is yet to be stored.';
  const { crew, participants } = recorded;
  if (crew) return `No. ${crew.place} of ${crew.of} among crews of ${crew.size}.`;
  if (isExcused && recorded.couldRate) return 'Not rated, as our outage cut you off.';
  const rating = participants.find((each) => each.seat === seat && each.since === since)?.rating;
  if (!rating) return recorded.couldRate && hasKey(player) ? NOT_RATED : '';
  const change = rating.after - rating.before;
  return `Your rating: ${grouped(rating.after)} (${change < 0 ? '-' : '+'}${grouped(Math.abs(change))})`;
}

/** Stores a room's round, unless only guests played it. Answers with what it did for each who sat. */
export async function recordRound(storage: Storage, round: FinishedRound): Promise<RoundRecord[]> {
  const { players, ...match } = round;
  const isKept = players.some(({ player }) => player !== null);
  const recorded = isKept ? await storage.recordShared({ ...match, sitters: players.map(takerOf) }) : null;
  return players.map((seated) => ({
    standing: standingOf(seated, round, recorded),
    replay: recorded?.resultIds[seated.player ?? ''] ?? null,
  }));
}
