import type { RoomEntry } from '../crowd.js';
import { deadlineOf, endOfTurn } from './deadlines.js';
import type { Member } from './member.js';
import type { RoomState } from './messages.js';
import type { RoomPlan, Round } from './round.js';

/** What there is to tell of a room. */
export interface RoomFacts {
  readonly id: string;
  readonly code: string;
  readonly plan: RoomPlan;
  readonly members: readonly Member[];
  readonly round: Round | null;
  readonly startsAt: number | null;
}

export function entryOf({ id, code, plan, members, round }: RoomFacts): RoomEntry {
  const { game, setup, isPublic } = plan;
  const mustWait = round?.isLive && !game.sharing?.sit;
  return {
    code,
    isPublic,
    held: members.flatMap(({ proofs }) => proofs),
    listing: {
      id,
      game: game.id,
      title: game.title,
      tableName: game.ranking.table(setup),
      match: round?.id ?? null,
      members: members.map(({ who: { name, isBot }, asPlayer }) => ({
        name,
        isBot,
        score: (asPlayer && round?.scoreOf(asPlayer)) ?? null,
      })),
      entry: members.length >= game.seats ? 'full' : mustWait ? 'next round' : 'now',
    },
  };
}

export function stateOf(room: RoomFacts, member: Member, now: number): RoomState {
  const { id, code, plan, members, round } = room;
  const { asPlayer, wantsSeat, isWarned, seatCode } = member;
  const isAsked = round && !round.isLive && !wantsSeat;
  return {
    id,
    code,
    isPublic: plan.isPublic,
    title: plan.game.title,
    names: members.map(({ name }) => name),
    match: round?.id ?? null,
    seat: asPlayer?.seat ?? null,
    waiting: wantsSeat,
    countdown: countdownOf(room, member, now),
    isWarned,
    challenger: (isAsked && members.find(({ isReady }) => isReady)?.name) || null,
    seatCode,
    ...((asPlayer && round?.recordOf(asPlayer)) ?? { standing: null, replay: null }),
  };
}

function countdownOf(room: RoomFacts, member: Member, now: number): RoomState['countdown'] {
  const { members, round, startsAt } = room;
  const deadline = member.isWarned ? deadlineOf(member, room) : null;
  if (deadline) return { to: deadline.for === 'late' ? 'turn' : 'idle', ms: deadline.at - now };
  if (startsAt !== null) return { to: 'round', ms: startsAt - now };
  const [turnEnds] = members.flatMap((each) => endOfTurn(each, round) ?? []);
  return turnEnds === undefined ? null : { to: 'turn', ms: turnEnds - now };
}
