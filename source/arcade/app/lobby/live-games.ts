import { grouped } from '../../../kit/rules/text/wording.js';
import type { Crowd, ListedMember, ListedVisitor, RoomListing } from '../../lobby/crowd.js';
import { nameOf, shortTitle, tableInWords } from '../scores/wording.js';

/** More than anyone scrolls through, however many servers there are. */
export const MAX_LISTED = 100;

/** A public room, or one player's game, that others may look at. */
export interface LiveGame {
  /** The id of the room or of the player. */
  readonly id: string;
  readonly isRoom: boolean;
  readonly canJoin: boolean;
  /** Null in a room that has yet to start. */
  readonly match: string | null;
  /** The player, or the first to have come to the room. */
  readonly name: string;
  /** The mode's title, and the name of its setup where that says more. */
  readonly doing: string;
  /** One word, such as "Melee". */
  readonly mode: string;
  readonly score: string;
  /** Of a room: everyone with their score, the leader first. */
  readonly field: string;
}

const labelOf = (member: ListedMember) => `${member.isBot ? 'bot ' : ''}${nameOf(member)}`;
const scoreOf = ({ score }: ListedMember) => (score === null ? '' : grouped(score));

function ofRoom({ id, title, tableName, match, members, entry }: RoomListing): LiveGame {
  const [first = { name: '', isBot: false, score: null }] = members;
  const byScore = members.toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0));
  return {
    id,
    isRoom: true,
    canJoin: entry !== 'full',
    match,
    name: labelOf(first),
    doing: tableInWords({ title, tableName, day: null }),
    mode: shortTitle(title),
    score: scoreOf(first),
    field: byScore.map((member) => `${labelOf(member)} ${scoreOf(member)}`.trim()).join(', '),
  };
}

function ofPlayer(visitor: ListedVisitor): LiveGame[] {
  const { id, match, watchable } = visitor;
  if (!match || !watchable || match.inPublicRoom) return [];
  const game = { doing: tableInWords({ ...match, day: null }), mode: shortTitle(match.title), score: match.score };
  return [{ ...game, id, isRoom: false, canJoin: false, match: match.id, name: nameOf(visitor), field: '' }];
}

/** Every menu on the server asks about the same crowd. */
const known = new WeakMap<Crowd, readonly LiveGame[]>();

/** Rooms first, the liveliest at the top, and then players in order of arrival. */
export function liveGamesOf(crowd: Crowd): readonly LiveGame[] {
  const games =
    known.get(crowd) ??
    [crowd.rooms.slice(0, MAX_LISTED).map(ofRoom), crowd.people.flatMap(ofPlayer).slice(0, MAX_LISTED)].flat();
  known.set(crowd, games);
  return games;
}
