import { createStore } from 'zustand/vanilla';
import type { MatchView } from '../../core/match.js';
import type { ReadonlyStore } from '../../core/store.js';
import type { PlayerId } from '../../storage/storage.js';

/** One terminal that is connected. */
export interface Presence {
  readonly id: number;
  readonly player: PlayerId;
  readonly name: string | null;
  readonly watchable: boolean;
  /** Null between games. */
  readonly match: MatchView | null;
  /** Whether the match stands still, waiting for its player. */
  readonly paused: boolean;
  /** Counts the matches, to tell one from the next. */
  readonly sittings: number;
  /** The id of the presence that this one is watching. */
  readonly watching: number | null;
}

type Change = Partial<Omit<Presence, 'id' | 'player'>>;

/** One visitor's view of the lobby, and their say in it. */
export interface Place {
  readonly id: number;
  /** In order of arrival. Its listeners run inside other players' apps, so screens follow it by `usePresent`. */
  readonly present: ReadonlyStore<readonly Presence[]>;
  change(change: Change): void;
  /** Shows the visitor at a match, until what it returns is called. */
  sit(match: MatchView): () => void;
  leave(): void;
}

/** Who is on one server, and at what. It is all that players' apps have in common. */
export class Lobby {
  readonly present = createStore<readonly Presence[]>(() => []);
  private arrivals = 0;

  enter(player: PlayerId): Place {
    const { present } = this;
    const id = ++this.arrivals;
    const change = (what: Change) => this.update((each) => each.id === id, what);
    let sittings = 0;
    const arrival = { id, player, sittings, name: null, watchable: false, match: null, paused: false, watching: null };
    this.set([...present.getState(), arrival]);
    return {
      ...{ id, present, change },
      sit: (match) => {
        change({ match, sittings: ++sittings });
        return () => this.update((each) => each.id === id && each.match === match, { match: null, paused: false });
      },
      leave: () => this.set(present.getState().filter((each) => each.id !== id)),
    };
  }

  /** For every terminal at which a player sits. */
  change(player: PlayerId, change: Change): void {
    this.update((each) => each.player === player, change);
  }

  private update(applies: (presence: Presence) => boolean, change: Change): void {
    const differs = (presence: Presence) =>
      Object.entries(change).some(([field, value]) => presence[field as keyof Change] !== value);
    const before = this.present.getState();
    if (!before.some((each) => applies(each) && differs(each))) return;
    this.set(before.map((each) => (applies(each) ? { ...each, ...change } : each)));
  }

  private set(present: readonly Presence[]): void {
    this.present.setState(present, true);
  }
}

export function watchersOf(present: readonly Presence[], id: number): number {
  const watchable = present.some((each) => each.id === id && each.watchable);
  return watchable ? present.filter(({ watching }) => watching === id).length : 0;
}
