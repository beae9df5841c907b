import type { Cancel } from '../../../kit/rules/clock.js';
import type { Lobby } from '../../lobby/lobby.js';
import type { LocalLobbySession } from '../../lobby/lobby-session.js';
import { cleanName } from '../../storage/name.js';
import type { PlayerId, Storage } from '../../storage/storage.js';
import { playerOf, type Visit } from '../visit/visit.js';
import { within } from '../within.js';
import { giveFirstName, lookUp } from './first-name.js';
import type { Guest, GuestRegistry } from './guest-registry.js';

/** How soon a ban, a removed name or a change made on another server reaches a player who is connected. */
export const REVIEW_MS = 30_000;

/** A room waits no longer for the database to say what a player is called. */
const NAME_WAIT_MS = 1000;

export interface PlayerServices {
  readonly storage: Storage;
  readonly guests: GuestRegistry;
  readonly lobby: Lobby;
}

/** Who a visitor is to the storage and to the lobby, from their arrival until they leave. */
export class VisitingPlayer {
  readonly player: PlayerId;
  readonly storage: Storage;
  readonly place: LocalLobbySession;
  private readonly guest: Guest | null = null;
  private reviewing = Promise.resolve();
  private cancelReview: Cancel | null = null;
  private choseWatchable = false;

  constructor(
    private readonly visit: Visit,
    private readonly services: PlayerServices,
    hasScreen = visit.terminal !== null,
  ) {
    const { identity, network, clock } = visit;
    const known = playerOf(identity);
    if (known) this.player = known;
    else {
      this.guest = services.guests.signIn();
      this.player = this.guest.player;
    }
    this.storage = this.overheard(this.guest?.storage ?? services.storage);
    this.place = services.lobby.arrive({
      player: this.guest ? null : this.player,
      reconnectKey: this.guest ? `${network} ${visit.name}` : this.player,
      network,
      clock,
      isListed: hasScreen,
      known: () => within(NAME_WAIT_MS, clock, () => this.reviewing).catch(() => {}),
    });
    // Before the app hears of it, which would leave the room as a player does who means to.
    visit.stop.addEventListener('abort', () => this.place.drop());
    // A guest cannot be banned, and so shows others no name of their own choosing.
    if (this.guest) this.place.change({ name: this.guest.name, watchable: true });
    else this.review();
  }

  async end(): Promise<void> {
    this.cancelReview?.();
    this.place.leave();
    this.guest?.leave();
    await this.reviewing;
  }

  /** The lobby hears of a change as it is made, whether or not the database takes it. */
  private overheard(storage: Storage): Storage {
    const { lobby } = this.services;
    return {
      ...storage,
      changeSettings: (player, patch) => {
        if ('watchable' in patch) {
          this.choseWatchable = true;
          lobby.change(player, { watchable: patch.watchable !== false });
        }
        return storage.changeSettings(player, patch);
      },
      rename: async (player, text) => {
        const answer = await storage.rename(player, text);
        if (answer !== 'renamed' || this.guest) return answer;
        const name = cleanName(text) || null;
        lobby.change(player, { name });
        this.visit.log('rename', { fingerprint: player, name });
        return answer;
      },
    };
  }

  private review(): void {
    const isFirst = this.cancelReview === null;
    this.cancelReview = this.visit.clock.after(REVIEW_MS, () => this.review());
    this.reviewing = this.readProfile(isFirst);
  }

  /** Until a profile has been read, the player is not watched: they may have said so. */
  private async readProfile(isFirst: boolean): Promise<void> {
    const { player, visit } = this;
    const { storage } = this.services;
    const profile = await lookUp(storage, player);
    if (!profile) return;
    if (profile.banned) return visit.ban();
    if (!this.choseWatchable) this.place.change({ watchable: profile.settings.watchable !== false });
    const name = await giveFirstName(storage, player, profile, visit.name);
    this.place.change({ name });
    if (isFirst) visit.log('player', { fingerprint: player, name });
  }
}
