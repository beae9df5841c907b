import type { Clock } from '../../../kit/rules/clock.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import type { LobbySession } from '../../lobby/lobby-session.js';
import type { MemberState, Membership } from '../../lobby/membership.js';
import { DISMISSALS, eventInWords } from '../../lobby/room/messages.js';
import type { Host } from '../host.js';
import { stayUntil } from './stay-until.js';

/** How long a round's rating is waited for. */
const STANDING_MS = 3000;

export interface RoomSeat {
  readonly match: MatchView;
  readonly seat: number;
  /** Aborts if the visit is stopped or the seat is lost. */
  readonly lost: AbortSignal;
}

export interface SeatRequest {
  readonly host: Pick<Host, 'stderr' | 'stop'>;
  readonly place: LobbySession;
  readonly membership: Membership;
  readonly clock: Clock;
  readonly rounds: number;
}

/** A room with no screen: has `play` play so many rounds, tells all else in lines on standard error, and leaves. */
export async function withSeat(request: SeatRequest, play: (seat: RoomSeat) => Promise<unknown>): Promise<void> {
  const { host, place, membership, rounds } = request;
  const tell = (line: string) => host.stderr.write(`${line}\n`);
  const unsubscribe = membership.store.subscribe(({ event }, before) => {
    if (event && event !== before.event) tell(eventInWords(event));
  });
  try {
    const room = await stayUntil(membership, host.stop, (stay) => stay.room);
    if (!room) return;
    tell(
      `${room.isPublic ? 'Public' : 'Private'} room ${room.code}. A friend joins with: ${place.invite(room.code).line}`,
    );
    if (room.waiting) tell(room.match ? 'You play the next round.' : 'Waiting for an opponent.');
    let last: string | undefined;
    for (let played = 0; played < rounds && !host.stop.aborted; played++) {
      if (last) membership.send({ type: 'rematch' });
      last = await playRound(request, last, play);
      const standing = last && (await standingOf(request, last));
      if (standing) tell(standing);
    }
  } finally {
    unsubscribe();
    membership.end('leave');
  }
}

/** Answers with the round's id, if it was played to its end. */
async function playRound(
  { host, membership }: SeatRequest,
  last: string | undefined,
  play: (seat: RoomSeat) => unknown,
) {
  const seated = ({ round }: MemberState) =>
    round && round.id !== last && round.seat !== null && { ...round, seat: round.seat };
  const round = await stayUntil(membership, host.stop, seated);
  if (!round) return undefined;
  const isOver = () => round.match.store.getState().outcome !== null;
  const lost = new AbortController();
  const unsubscribe = membership.store.subscribe((stay) => {
    if (isOver()) return;
    if (stay.ended || stay.isCutOff) lost.abort(stay.ended ?? DISMISSALS.lost);
    else if (stay.round?.serial !== round.serial) lost.abort(DISMISSALS.idle);
  });
  try {
    await play({ ...round, lost: AbortSignal.any([host.stop, lost.signal]) });
  } finally {
    unsubscribe();
  }
  if (lost.signal.aborted) throw new Refusal(String(lost.signal.reason));
  return isOver() ? round.id : undefined;
}

async function standingOf({ host, membership, clock }: SeatRequest, id: string): Promise<string | undefined> {
  const waited = new AbortController();
  const cancel = clock.after(STANDING_MS, () => waited.abort());
  const settled = (stay: MemberState) =>
    (stay.ended !== null || stay.room?.match !== id || stay.room.standing !== null) && stay;
  const stay = await stayUntil(membership, AbortSignal.any([host.stop, waited.signal]), settled).finally(cancel);
  return (stay?.room?.match === id && stay.room.standing) || undefined;
}
