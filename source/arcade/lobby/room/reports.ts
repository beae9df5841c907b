import type { RoomEntry } from '../crowd.js';
import { endOfTurn } from './deadlines.js';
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
    held: members.flatMap(({ isAway, who }) => (isAway ? who.reconnectKey : [])),
    listing: {
      id,
      game: game.id,
      title: game.title,
      tableName: game.ranking.table(setup),
      match: round?.id ?? null,
      members: members.map(({ who: { name, program }, sitting }) => ({
        name,
        program,
        score: (sitting && round?.scoreOf(sitting)) ?? null,
      })),
      entry: members.length >= game.seats ? 'full' : mustWait ? 'next round' : 'now',
    },
  };
}

export function stateOf(room: RoomFacts, { sitting, wantsSeat }: Member, now: number): RoomState {
  const { code, plan, members, round } = room;
  return {
    code,
    isPublic: plan.isPublic,
    title: plan.game.title,
    names: members.map(({ name }) => name),
    match: round?.id ?? null,
    seat: sitting?.seat ?? null,
    waiting: wantsSeat,
    countdown: countdownOf(room, now),
    standing: (sitting && round?.standingOf(sitting)) ?? null,
  };
}

function countdownOf({ members, round, startsAt }: RoomFacts, now: number): RoomState['countdown'] {
  if (startsAt !== null) return { to: 'round', ms: startsAt - now };
  const toMove = members.find(({ sitting }) => sitting && round?.isWaitingFor(sitting));
  return round && toMove ? { to: 'turn', ms: endOfTurn(round, toMove) - now } : null;
}
