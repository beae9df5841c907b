import { GUEST, type Placing, type PlayerId, type Storage } from '../../storage/storage.js';

/** A scratch database takes this many guests, and is thrown away when the last of them has left. */
export const GUESTS_PER_PAGE = 500;

interface Page {
  readonly storage: Storage;
  signed: number;
  present: number;
}

export interface Guest {
  readonly player: PlayerId;
  readonly name: string;
  readonly storage: Storage;
  leave(): void;
}

/** Gives each guest settings, saves and scores of their own, which last for the visit and never reach the database. */
export class GuestBook {
  private page: Page | null = null;
  /** Full, and waiting for its last guests. There is never more than one, as each has a thread. */
  private turned: Page | null = null;
  private guests = 0;

  constructor(
    private readonly shared: Storage,
    private readonly openScratch: () => Storage,
  ) {}

  signIn(): Guest {
    if (this.page && this.page.signed >= GUESTS_PER_PAGE && !this.turned) [this.turned, this.page] = [this.page, null];
    this.page ??= { storage: this.openScratch(), signed: 0, present: 0 };
    const { page } = this;
    page.signed++;
    page.present++;
    this.tidy();
    const number = ++this.guests;
    const leave = () => {
      page.present--;
      this.tidy();
    };
    const player = GUEST + number;
    return { player, name: `guest ${number}`, storage: guestStorage(player, page.storage, this.shared), leave };
  }

  private tidy(): void {
    if (this.turned?.present !== 0) return;
    void this.turned.storage.close();
    this.turned = null;
  }
}

/** What is the guest's own comes from the scratch database, and what is everyone's from the shared one. */
function guestStorage(guest: PlayerId, own: Storage, shared: Storage): Storage {
  const of = (player?: PlayerId) => (player === guest ? own : shared);
  // A guest is in no table but their own, so there is nobody ahead to tell them of.
  const alone = (placing: Placing | null) => placing && { ...placing, overall: 1 };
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
    highlights: (count) => shared.highlights(count),
    subscribe: (listener) => shared.subscribe(listener),
    health: () => shared.health(),
  };
}
