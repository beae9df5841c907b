import type { Member } from './member.js';
import type { RoomFacts } from './reports.js';
import type { RoomPlan, Round } from './round.js';
import { ROOM_MS } from './tuning.js';

/** How long a room may wait before its next round, as its members now stand. Null for as long as it takes. */
export function waitForRound({ game, isPublic }: RoomPlan, members: readonly Member[]): number | null {
  const ready = members.filter(({ isReady }) => isReady).length;
  const isShort = !game.sharing?.sit && ready < game.seats;
  if (ready === 0 || (isShort && !isPublic)) return null;
  if (members.some(({ asPlayer, wantsSeat, absence }) => asPlayer && !wantsSeat && !absence)) return ROOM_MS.rematch;
  return isShort ? ROOM_MS.opponent : 0;
}

/** What a member loses their seat or their place for, unless they act before `at`. */
export interface Deadline {
  readonly for: 'away' | 'unreachable' | 'late' | 'idle seat' | 'idle member';
  readonly at: number;
}

/** When a member's turn runs out. Null if it is not their turn, or while our own outage keeps a player from the game. */
export function endOfTurn(member: Member, round: Round | null): number | null {
  if (!member.asPlayer || !round?.isWaitingFor(member.asPlayer) || round.isInterrupted) return null;
  // A connection that went during the turn adds the time for coming back.
  const wasAway = member.absence !== null || member.returnedAt > round.turnFrom;
  return round.turnFrom + ROOM_MS.turn + (wasAway ? ROOM_MS.away : 0);
}

/** A member's next deadline, if they have one. */
export function deadlineOf(member: Member, { round, plan, members }: RoomFacts): Deadline | null {
  const { absence, asPlayer, activeAt, wantsSeat } = member;
  // The host of a private room is off sending its code to a friend, and holds nobody up.
  const isInviting = !plan.isPublic && (!round || (members.length === 1 && !(round.isLive && round.hasTurns)));
  const turnEnds = endOfTurn(member, round);
  const late: Deadline | null = turnEnds === null ? null : { for: 'late', at: turnEnds };
  if (absence) {
    const at = absence.since + ROOM_MS[isInviting ? 'invitation' : absence.why];
    return late && late.at < at ? late : { for: absence.why, at };
  }
  if (asPlayer && round?.isLive) {
    if (round.hasTurns) return late;
    return isInviting ? null : { for: 'idle seat', at: activeAt + ROOM_MS.idleSeat };
  }
  return plan.isPublic && !wantsSeat ? { for: 'idle member', at: activeAt + ROOM_MS.idleMember } : null;
}
