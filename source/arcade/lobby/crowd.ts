/** A match that someone is at. */
export interface Playing {
  /** What `Place.follow` takes. */
  readonly id: string;
  readonly title: string;
  readonly tableName: string;
  /** So far, as in "1,200" or "turn 7". Empty where the game has none to show. */
  readonly score: string;
  readonly inPublicRoom: boolean;
}

/** One visitor, as others see them. */
export interface Presence {
  readonly id: string;
  readonly name: string | null;
  readonly watchable: boolean;
  /** Null between games. */
  readonly match: Playing | null;
  /** Whether the match stands still, waiting for its player. */
  readonly paused: boolean;
  /** The id of the match that they are watching. */
  readonly watching: string | null;
}

export interface ListedMember {
  readonly name: string;
  readonly program: boolean;
  /** Null without a seat. */
  readonly score: number | null;
}

export interface RoomListing {
  readonly id: string;
  readonly game: string;
  readonly title: string;
  readonly tableName: string;
  /** The id of its latest round. */
  readonly match: string | null;
  /** In order of arrival. Built-in bots are not among them. */
  readonly members: readonly ListedMember[];
  /** When a newcomer would play. */
  readonly entry: 'now' | 'next round' | 'full';
}

/** A room as servers know it. Only its listing, and only of a public one, ever reaches a visitor. */
export interface RoomEntry {
  readonly listing: RoomListing;
  readonly code: string;
  readonly isPublic: boolean;
  /** The claims of those whose seats are being kept. */
  readonly held: readonly string[];
}

/** All that a visitor may know of who is at what. */
export interface Crowd {
  /** How many people are here. A client is sent only as many of them as the lobby lists. */
  readonly size: number;
  /** In order of arrival. */
  readonly people: readonly Presence[];
  /** The public ones, the liveliest first. */
  readonly rooms: readonly RoomListing[];
  /** How many are watching, by the match's id. */
  readonly audiences: ReadonlyMap<string, number>;
}

const peopleIn = ({ members }: RoomListing) => members.filter(({ program }) => !program).length;

export const byLiveliness = (a: RoomListing, b: RoomListing) =>
  peopleIn(b) - peopleIn(a) || b.members.length - a.members.length;

export function crowdOf(present: readonly Presence[], entries: readonly RoomEntry[]): Crowd {
  // One member's wish not to be watched covers the whole of a private room.
  const hidden = new Set(present.flatMap(({ match, watchable }) => (match && !watchable ? match.id : [])));
  const isHidden = ({ match }: Presence) => match && !match.inPublicRoom && hidden.has(match.id);
  const audiences = new Map<string, number>();
  for (const { watching } of present) if (watching) audiences.set(watching, (audiences.get(watching) ?? 0) + 1);
  return {
    size: present.length,
    people: present.map((each) => (each.watchable && isHidden(each) ? { ...each, watchable: false } : each)),
    rooms: entries.flatMap(({ listing, isPublic }) => (isPublic ? listing : [])).sort(byLiveliness),
    audiences,
  };
}
