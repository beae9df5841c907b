import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import type { Crowd, ListedVisitor, RoomListing } from '../../lobby/crowd.js';
import type { LocalLobbySession } from '../../lobby/lobby-session.js';
import type { ToClient } from '../../protocol/to-client.js';

/** A client hears of changes no more often than this. Everyone hears at the same moment, so the crowd is sifted once. */
const EVERY_MS = 250;
/** Of rooms, of people who can be watched, and of others. The lobby lists no more. */
const MAX_LISTED = 100;

interface Sifted {
  readonly listed: readonly (ListedVisitor | RoomListing)[];
  readonly people: ReadonlyMap<string, ListedVisitor>;
  readonly rooms: ReadonlyMap<string, RoomListing>;
}

const SIFTED = new WeakMap<Crowd, Sifted>();

/** Of a game that may not be watched, others learn only which mode it is. */
const withoutScore = (person: ListedVisitor): ListedVisitor =>
  person.match && !person.watchable && !person.match.inPublicRoom
    ? { ...person, match: { ...person.match, score: '' } }
    : person;

function sift(crowd: Crowd): Sifted {
  const known = SIFTED.get(crowd);
  if (known) return known;
  const people = crowd.people.map(withoutScore);
  const isLive = ({ match, watchable }: ListedVisitor) => match && watchable && !match.inPublicRoom;
  const isIdle = (person: ListedVisitor) => !isLive(person) && !person.match?.inPublicRoom;
  const lists = [crowd.rooms, people.filter(isLive), people.filter(isIdle)];
  const sifted = {
    listed: lists.flatMap((list): Sifted['listed'] => list.slice(0, MAX_LISTED)),
    people: new Map(people.map((each) => [each.id, each])),
    rooms: new Map(crowd.rooms.map((each) => [each.id, each])),
  };
  SIFTED.set(crowd, sifted);
  return sifted;
}

const matchOf = ({ match }: ListedVisitor | RoomListing) => (typeof match === 'string' ? match : match?.id);

/** Tells a client who is here. While it plays, it is told only how many are watching. */
export class CrowdFeed {
  private readonly unsubscribe: Cancel;
  private cancel: Cancel | null = null;
  private sent = new Map<string, ListedVisitor | RoomListing>();
  private sentTotals = '';
  private sentAudience = '';
  /** The player or room that the client last asked for, which is sent even if it is too far down to be listed. */
  private sought = '';

  constructor(
    private readonly place: LocalLobbySession,
    clock: Clock,
    private readonly send: (message: ToClient) => void,
    /** Called after each look at the crowd. */
    private readonly onLook: () => void,
  ) {
    this.unsubscribe = place.subscribe(() => {
      this.cancel ??= clock.after(EVERY_MS - (clock.now() % EVERY_MS), () => {
        this.cancel = null;
        this.look();
      });
    });
  }

  look(): void {
    const { matchId: match = null, crowd } = this.place;
    const size = crowd.audiences.get(match ?? '') ?? 0;
    if (`${match} ${size}` !== this.sentAudience) this.send({ type: 'audience', match, size });
    this.sentAudience = `${match} ${size}`;
    if (match === null) this.sendCrowd();
    this.onLook();
  }

  seek(id: string): void {
    this.sought = id;
    this.sendCrowd();
  }

  close(): void {
    this.unsubscribe();
    this.cancel?.();
  }

  private sendCrowd(): void {
    const { crowd, id: own } = this.place;
    const { listed, people, rooms } = sift(crowd);
    const wanted = [own, this.sought].flatMap((id) => people.get(id) ?? rooms.get(id) ?? []);
    const shown = new Map([...listed, ...wanted].map((each) => [each.id, each]));
    const changed = [...shown.values()].filter((each) => !isSame(each, this.sent.get(each.id)));
    const gone = [...this.sent.keys()].filter((id) => !shown.has(id));
    const matches = new Set([...shown.values()].map(matchOf));
    const audiences = [...crowd.audiences].filter(([match]) => matches.has(match));
    const totals = `${crowd.size} ${audiences}`;
    this.sent = shown;
    if (changed.length + gone.length === 0 && totals === this.sentTotals) return;
    this.sentTotals = totals;
    this.send({
      type: 'crowd',
      size: crowd.size,
      people: changed.filter((each) => 'watchable' in each),
      rooms: changed.filter((each) => 'members' in each),
      gone,
      audiences,
    });
  }
}

const isSame = (a: object, b: object | undefined) => a === b || JSON.stringify(a) === JSON.stringify(b);
