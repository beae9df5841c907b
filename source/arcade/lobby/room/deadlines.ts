import type { Member } from './member.js';
import type { RoomFacts } from './reports.js';
import type { RoomPlan, Round } from './round.js';
import { ROOM_MS } from './tuning.js';

/** How long a room may wait before its next round, as its members now stand. Null for as long as it takes. */
export function waitForRound({ game, isPublic }: RoomPlan, members: readonly Member[]): number | null {
  const ready = members.filter(({ isReady }) => isReady).length;
  const isShort = !game.sharing?.sit && ready < game.seats;
  if (ready === 0 || (isShort && !isPublic)) return null;
  if (members.some(({ sitting, wantsSeat, isAway }) => sitting && !wantsSeat && !isAway)) return ROOM_MS.rematch;
  return isShort ? ROOM_MS.opponent : 0;
}

/** When the turn of a member runs out. One whose connection went during it has the time to return on top. */
export function endOfTurn(round: Round, member: Member): number {
  const wasAway = member.isAway || member.returnedAt > round.turnFrom;
  return round.turnFrom + ROOM_MS.turn + (wasAway ? ROOM_MS.away : 0);
}

export type Lapse = 'away' | 'late' | 'idle seat' | 'idle member';

/** The time that a member has let run out, if any. */
export function lapseOf(member: Member, { round, plan, members }: RoomFacts, now: number): Lapse | null {
  const { isPublic } = plan;
  const { awaySince, sitting, activeAt, wantsSeat } = member;
  if (awaySince !== null && now - awaySince >= ROOM_MS.away) return 'away';
  if (sitting && round?.isLive) {
    if (round.hasTurns) return round.isWaitingFor(sitting) && now >= endOfTurn(round, member) ? 'late' : null;
    // Whoever is alone in a private room is off sending its code to a friend.
    if (!isPublic && members.length === 1) return null;
    return awaySince === null && now - activeAt >= ROOM_MS.idleSeat ? 'idle seat' : null;
  }
  return isPublic && !wantsSeat && now - activeAt >= ROOM_MS.idleMember ? 'idle member' : null;
}
