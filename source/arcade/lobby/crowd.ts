import type { Checked, listedVisitor, playing, roomEntry, roomListing } from './schemas.js';

export type Playing = Checked<typeof playing>;
export type ListedVisitor = Checked<typeof listedVisitor>;
export type RoomListing = Checked<typeof roomListing>;
export type ListedMember = RoomListing['members'][number];
export type RoomEntry = Checked<typeof roomEntry>;

/** All that a visitor may know of who is at what. */
export interface Crowd {
  /** How many people are here. A client is sent only as many of them as the lobby lists. */
  readonly size: number;
  /** In order of arrival. */
  readonly people: readonly ListedVisitor[];
  /** The public ones, the liveliest first. */
  readonly rooms: readonly RoomListing[];
  /** How many are watching, by the match's id. */
  readonly audiences: ReadonlyMap<string, number>;
}

const peopleIn = ({ members }: RoomListing) => members.filter(({ isBot }) => !isBot).length;

export const byLiveliness = (a: RoomListing, b: RoomListing) =>
  peopleIn(b) - peopleIn(a) || b.members.length - a.members.length;

export function crowdOf(present: readonly ListedVisitor[], entries: readonly RoomEntry[]): Crowd {
  const audiences = new Map<string, number>();
  for (const { watching } of present) if (watching) audiences.set(watching, (audiences.get(watching) ?? 0) + 1);
  const returnOf = ({ player, status }: ListedVisitor) =>
    status === 'disconnected'
      ? present.findLast((each) => each.player === player && each.status !== status)
      : undefined;
  return {
    size: present.length,
    people: present.map((each) => (each.status ? { ...each, match: null, returnedAs: returnOf(each)?.id } : each)),
    rooms: entries.flatMap(({ listing, isPublic }) => (isPublic ? listing : [])).sort(byLiveliness),
    audiences,
  };
}

/** A private room, for someone who has its code. One member's wish not to be watched covers the whole of it. */
export function privateListing({ listing }: RoomEntry, present: readonly ListedVisitor[]): RoomListing {
  const shy = present.find(({ match, watchable }) => match?.id === listing.match && !watchable);
  return shy ? { ...listing, match: null, hiddenBy: shy.name ?? 'A player' } : listing;
}
