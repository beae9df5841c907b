import { GUEST, type Placing, type PlayerId, type Storage } from '../../storage/storage.js';

/** A scratch database takes this many guests, and is thrown away when the last of them has left. */
export const GUESTS_PER_DATABASE = 500;

interface Scratch {
  readonly storage: Storage;
  admitted: number;
  present: number;
  /** Guests' numbers, by the run of their client. */
  readonly runs: Map<string, number>;
}

export interface Guest {
  readonly player: PlayerId;
  readonly name: string;
  readonly storage: Storage;
  leave(): void;
}

/** Gives each guest settings, saves and scores of their own, which last for the visit and never reach the database. */
export class GuestRegistry {
  private current: Scratch | null = null;
  /** Full, and waiting for its last guests. There is never more than one, as each has a thread. */
  private full: Scratch | null = null;
  private guests = 0;

  constructor(
    private readonly shared: Storage,
    private readonly openScratch: () => Storage,
  ) {}

  /** A client's run outlasts its connections, and is one guest through all of them. */
  signIn(run?: string): Guest {
    if (this.current && this.current.admitted >= GUESTS_PER_DATABASE && !this.full)
      [this.full, this.current] = [this.current, null];
    this.current ??= { storage: this.openScratch(), admitted: 0, present: 0, runs: new Map() };
    const scratch = run && this.full?.runs.has(run) ? this.full : this.current;
    const number = (run && scratch.runs.get(run)) || ++this.guests;
    if (run) scratch.runs.set(run, number);
    scratch.admitted++;
    scratch.present++;
    this.tidy();
    const leave = () => {
      scratch.present--;
      this.tidy();
    };
    const player = GUEST + number;
    return { player, name: `guest ${number}`, storage: guestStorage(player, scratch.storage, this.shared), leave };
  }

  private tidy(): void {
    if (this.full?.present !== 0) return;
    void this.full.storage.close();
    this.full = null;
  }
}

/** What is the guest's own comes from the scratch database, and what is everyone's from the shared one. */
function guestStorage(guest: PlayerId, own: Storage, shared: Storage): Storage {
  const of = (player?: PlayerId) => (player === guest ? own : shared);
  // A guest is in no table but their own, so there is nobody ahead to tell them of.
  const alone = (placing: Placing | null) => placing && { ...placing, overall: 1, players: 1, above: null };
  const { toBeat, dailyTable, ladders, ladder, rungsOf, crewTables, crews } = shared;
  return {
    ...own,
    async record(player, id, replay) {
      const recorded = await own.record(player, id, replay);
      return recorded && { ...recorded, allTime: alone(recorded.allTime), daily: alone(recorded.daily) };
    },
    tables: (filter) => of(filter?.player).tables(filter),
    top: (table, count, player) => of(player).top(table, count, player),
    place: async () => null,
    replay: async (id) => (await shared.replay(id)) ?? own.replay(id),
    replayOwners: async (id) => (await shared.replayOwners(id)) ?? own.replayOwners(id),
    isNameRemoved: (name) => shared.isNameRemoved(name),
    highlights: (count) => shared.highlights(count),
    tableOf: (start) => shared.tableOf(start),
    toBeat,
    dailyTable,
    ladders,
    ladder,
    rungsOf,
    crewTables,
    crews,
    // The scratch database holds other guests' games too.
    passedBy: async () => [],
    bestReplay: (table, player) => of(player).bestReplay(table, player),
    subscribe: (listener) => shared.subscribe(listener),
    health: () => shared.health(),
  };
}
