import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import type { Crowd, ListedVisitor, RoomListing } from '../../lobby/crowd.js';
import type { LocalLobbySession } from '../../lobby/local-session.js';
import type { ToClient } from '../../protocol/to-client.js';

/** A client hears of changes no more often than this, each at a moment of its own, so that telling all holds up no tick. */
const EVERY_MS = 250;
/** Of rooms, of people who can be watched, and of others. The lobby lists no more. */
const MAX_LISTED = 100;
/**
 * In a large crowd most of the list changes every few seconds, and sending it would cost more than a game does. So all of
 * it is sent only this often, and in between only the client's own entry and those of whomever it watches.
 */
const LARGE = { above: 100, everyMs: 2000, whileWatchingMs: 20_000 };

type Entry = ListedVisitor | RoomListing;

interface Sifted {
  readonly listed: readonly Entry[];
  readonly byId: ReadonlyMap<string, Entry>;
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
    byId: new Map([...people, ...crowd.rooms].map((each) => [each.id, each])),
  };
  SIFTED.set(crowd, sifted);
  return sifted;
}

const matchOf = ({ match }: Entry) => (typeof match === 'string' ? match : match?.id);
const isOf = (entry: Entry, watching: string) => entry.id === watching || matchOf(entry) === watching;

/** Tells a client who is here. While it plays, it is told only how many are watching. */
export class CrowdFeed {
  private readonly unsubscribe: Cancel;
  private readonly openedAt: number;
  private cancel: Cancel | null = null;
  private cancelOwed: Cancel | null = null;
  private sent = new Map<string, Entry>();
  private sentTotals = '';
  private sentAudience = '';
  /** The player or room that the client last asked for, which is sent even if it is too far down to be listed. */
  private sought = '';
  /** When the whole list was last sent, what the client was then watching, and the entries that it belongs to. */
  private whole: { readonly at: number; readonly watching: string | null; readonly ids: readonly string[] } | null =
    null;

  constructor(
    private readonly lobbySession: LocalLobbySession,
    private readonly clock: Clock,
    private readonly send: (message: ToClient) => void,
    /** Called after each look at the crowd. */
    private readonly onLook: () => void,
  ) {
    this.openedAt = clock.now();
    this.unsubscribe = lobbySession.subscribe(() => this.lookSoon());
  }

  look(): void {
    const { matchId: match = null, crowd } = this.lobbySession;
    const size = crowd.audiences.get(match ?? '') ?? 0;
    if (`${match} ${size}` !== this.sentAudience) this.send({ type: 'audience', match, size });
    this.sentAudience = `${match} ${size}`;
    if (match === null) this.sendCrowd();
    this.onLook();
  }

  seek(id: string): void {
    this.sought = id;
    this.whole = null;
    this.sendCrowd();
  }

  close(): void {
    this.unsubscribe();
    this.cancel?.();
    this.cancelOwed?.();
  }

  private lookSoon(): void {
    const { clock } = this;
    this.cancel ??= clock.after(EVERY_MS - ((clock.now() - this.openedAt) % EVERY_MS), () => {
      this.cancel = null;
      this.look();
    });
  }

  private sendCrowd(): void {
    const { whole } = this;
    const { crowd, id } = this.lobbySession;
    const { byId } = sift(crowd);
    const own = byId.get(id);
    const watching = own && 'watching' in own ? own.watching : null;
    const everyMs = crowd.size <= LARGE.above ? 0 : watching ? LARGE.whileWatchingMs : LARGE.everyMs;
    const isDue = !whole || whole.watching !== watching || this.clock.now() - whole.at >= everyMs;
    if (isDue) this.sendWhole(watching);
    else this.sendPart([id, this.sought, ...whole.ids]);
  }

  private sendPart(ids: readonly string[]): void {
    const { crowd } = this.lobbySession;
    const { byId } = sift(crowd);
    const known = ids.filter((id) => this.sent.has(id));
    const changed = known.flatMap((id) => byId.get(id) ?? []).filter((each) => !isSame(each, this.sent.get(each.id)));
    const gone = known.filter((id) => !byId.has(id));
    for (const each of changed) this.sent.set(each.id, each);
    for (const id of gone) this.sent.delete(id);
    if (changed.length + gone.length > 0) this.sendChanges(changed, gone, this.audiences());
    // The rest is still owed, even if nothing more changes.
    this.cancelOwed ??= this.clock.after(LARGE.everyMs, () => {
      this.cancelOwed = null;
      this.lookSoon();
    });
  }

  private sendWhole(watching: string | null): void {
    const { crowd, id: own } = this.lobbySession;
    const { listed, byId } = sift(crowd);
    const watched = [...this.sent.values(), ...listed].filter((each) => watching && isOf(each, watching));
    const ids = [...new Set(watched.map(({ id }) => id))];
    const wanted = [own, this.sought, ...ids].flatMap((id) => byId.get(id) ?? []);
    const shown = new Map([...listed, ...wanted].map((each) => [each.id, each]));
    const changed = [...shown.values()].filter((each) => !isSame(each, this.sent.get(each.id)));
    const gone = [...this.sent.keys()].filter((id) => !shown.has(id));
    this.whole = { at: this.clock.now(), watching, ids };
    this.sent = shown;
    const audiences = this.audiences();
    if (changed.length + gone.length > 0 || `${crowd.size} ${audiences}` !== this.sentTotals)
      this.sendChanges(changed, gone, audiences);
  }

  /** Of the matches that the client knows of. */
  private audiences(): [string, number][] {
    const matches = new Set([...this.sent.values()].map(matchOf));
    return [...this.lobbySession.crowd.audiences].filter(([match]) => matches.has(match));
  }

  private sendChanges(changed: readonly Entry[], gone: readonly string[], audiences: [string, number][]): void {
    const { size } = this.lobbySession.crowd;
    this.sentTotals = `${size} ${audiences}`;
    this.send({
      type: 'crowd',
      size,
      people: changed.filter((each) => 'watchable' in each).map(({ player: _, ...shown }) => shown),
      rooms: changed.filter((each) => 'members' in each),
      gone,
      audiences,
    });
  }
}

/** Every client compares the same entries, so each is written out once. */
const WRITTEN = new WeakMap<Entry, string>();

function written(entry: Entry): string {
  const text = WRITTEN.get(entry) ?? JSON.stringify(entry);
  WRITTEN.set(entry, text);
  return text;
}

const isSame = (a: Entry, b: Entry | undefined) => a === b || (b !== undefined && written(a) === written(b));
