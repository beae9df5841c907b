import type { Cancel, Clock } from '../../kit/rules/clock.js';
import { throwLater } from '../../kit/rules/clock.js';
import { guardedMatch } from '../../kit/rules/guarded-match.js';
import type { MatchView } from '../../kit/rules/match.js';
import { grouped } from '../../kit/rules/text/wording.js';
import type { Crowd, Playing, Presence } from './crowd.js';
import type { Directory } from './directory.js';
import type { HomeServer } from './home-server.js';
import type { RoundServices } from './room/round.js';
import type { RoomChoice, RoomFinder } from './room-finder.js';
import { RoomSeat } from './room-seat.js';

const SCORE_EVERY_MS = 3000;

/** What to send a friend. */
export interface Invitation {
  /** A command for their shell. */
  readonly line: string;
  /** For a browser, where the server has a way in for one. */
  readonly link?: string;
}

export interface Arrival {
  /** Whose results these are. Null for a guest. */
  readonly player: string | null;
  /** As in `Joiner`. */
  readonly reconnectKey: string;
  /** The address, as the limits count it. */
  readonly network: string;
  /** The visit's own, on which all that it hears of others is dealt with. */
  readonly clock: Clock;
  /** One who is not shows up only on entering a room. */
  readonly isListed: boolean;
  /** Settles once their name has been given by `change`, or has been waited for long enough. */
  known(): Promise<unknown>;
}

export interface PlaceServices extends Pick<RoundServices, 'offer'> {
  readonly directory: Directory;
  readonly reception: RoomFinder;
  /** Undefined while that server is out of reach. */
  ownerOf(id: string): HomeServer | undefined;
  invite(code: string): Invitation;
}

export type Change = Partial<Omit<Presence, 'id'>>;

/** One visitor's view of the lobby, and their say in it. */
export class LobbySession {
  private presence: Presence;
  private standing: 'unlisted' | 'listed' | 'gone';
  private seat: RoomSeat | null = null;

  constructor(
    readonly id: string,
    readonly arrival: Arrival,
    private readonly services: PlaceServices,
    private readonly onLeave: () => void,
  ) {
    this.presence = { id, name: null, watchable: false, match: null, paused: false, watching: null };
    this.standing = arrival.isListed ? 'listed' : 'unlisted';
    this.change({});
  }

  get crowd(): Crowd {
    return this.services.directory.crowd;
  }

  /** The id of the match that this visitor is at. */
  get matchId(): string | undefined {
    return this.presence.match?.id;
  }

  /** The room that is keeping a seat for this key. A guest has to ask for theirs. */
  get keptRoom(): RoomChoice | null {
    const entry = this.arrival.player === null ? undefined : this.services.reception.keptFor(this.arrival);
    return entry ? { id: entry.listing.id } : null;
  }

  /** Its listeners run inside other players' apps, so screens follow the crowd by `useCrowd`. */
  subscribe(listener: () => void): Cancel {
    return this.services.directory.subscribe(listener);
  }

  invite(code: string): Invitation {
    return this.services.invite(code);
  }

  change(change: Change): void {
    this.presence = { ...this.presence, ...change };
    if (this.standing === 'listed') this.services.directory.people.put(this.id, this.presence);
  }

  /** Shows the visitor at a match of their own, until what it returns is called. */
  sit(match: MatchView): Cancel {
    const { id, withdraw } = this.services.offer(match);
    let cancel: Cancel;
    const show = () => {
      this.change({ match: playingOf(id, match, false) });
      cancel = this.arrival.clock.after(SCORE_EVERY_MS, () => this.matchId === id && show());
    };
    show();
    return () => {
      cancel();
      withdraw();
      if (this.matchId === id) this.change({ match: null, paused: false });
    };
  }

  /** Gives a match to look at, at once or later, and null if it is not to be had or stops coming. */
  follow(id: string, hear: (match: MatchView | null) => void): Cancel {
    const { clock } = this.arrival;
    const guarded = (match: MatchView | null) => {
      try {
        hear(match && guardedMatch(match, clock));
      } catch (error) {
        throwLater(clock, error);
      }
    };
    const owner = this.services.ownerOf(id);
    if (!owner) guarded(null);
    return owner?.follow(id, guarded) ?? (() => {});
  }

  /** Enters a room, as oneself or as one's program of that name, and leaves any other. */
  enter(wish: RoomChoice, program?: string): RoomSeat {
    const { player, reconnectKey, network, clock } = this.arrival;
    const who = () => ({
      id: this.id,
      player,
      reconnectKey: program === undefined ? reconnectKey : `${reconnectKey} ${program}`,
      // A guest cannot be banned, and so shows others no name of their own choosing.
      name: (player !== null && program) || this.presence.name || 'Anonymous',
      program: program !== undefined,
    });
    this.seat?.end('leave');
    if (this.standing === 'unlisted') this.standing = 'listed';
    this.seat = new RoomSeat({
      clock,
      known: this.arrival.known(),
      isFlexible: 'plan' in wish,
      find: (tried) => this.services.reception.roomFor(wish, who(), network, tried),
      join: (room, hear) => this.services.ownerOf(room)?.join(room, who(), hear) ?? null,
      follow: (id, hear) => this.follow(id, hear),
      show: (stay) => {
        const { round, room } = stay ?? {};
        this.change({ match: round && room ? playingOf(round.id, round.match, room.isPublic) : null });
      },
    });
    return this.seat;
  }

  /** The connection has gone, so any seat is kept for a while. */
  drop(): void {
    this.seat?.end('away');
  }

  leave(): void {
    this.drop();
    this.standing = 'gone';
    this.services.directory.people.put(this.id, null);
    this.onLeave();
  }
}

function playingOf(id: string, { game, setup, store }: MatchView, inPublicRoom: boolean): Playing {
  const { snapshot, steps } = store.getState();
  const score = game.sharing ? undefined : game.scoreSoFar?.(snapshot);
  const turn = game.pace.by === 'turn' && !game.sharing ? `turn ${steps + 1}` : '';
  return {
    id,
    title: game.title,
    tableName: game.ranking.name?.(setup) ?? game.ranking.table(setup),
    score: score === undefined ? turn : grouped(score),
    inPublicRoom,
  };
}
