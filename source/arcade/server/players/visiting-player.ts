import type { Cancel } from '../../../kit/rules/clock.js';
import type { Lobby } from '../../lobby/lobby.js';
import type { LocalLobbySession } from '../../lobby/local-session.js';
import type { Hello } from '../../protocol/to-server.js';
import { cleanName } from '../../storage/name.js';
import type { PlayerId, Storage } from '../../storage/storage.js';
import { playerOf, proofsOf, type Visit } from '../visit/visit.js';
import { within } from '../within.js';
import { guardReplays } from './guard-replays.js';
import type { Guest, GuestRegistry } from './guest-registry.js';
import { markWatcher } from './mark-watcher.js';

/** How soon a ban, a removed name or a change made on another server reaches a player who is here. */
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
  readonly lobbySession: LocalLobbySession;
  private readonly guest: Guest | null = null;
  private readonly stopListening: Cancel;
  private reviewing = Promise.resolve();
  private cancelReview: Cancel | null = null;
  private choseWatchable = false;

  constructor(
    private readonly visit: Visit,
    private readonly services: PlayerServices,
    { hasScreen = visit.terminal !== null, run }: Pick<Hello, 'hasScreen' | 'run'> = {},
  ) {
    const { identity, network, clock } = visit;
    const known = playerOf(identity);
    if (known) this.player = known;
    else {
      this.guest = services.guests.signIn(run);
      this.player = this.guest.player;
    }
    this.storage = this.overheard(guardReplays(this.guest?.storage ?? services.storage, this.player, clock));
    this.lobbySession = services.lobby.arrive({
      player: this.guest ? null : this.player,
      proofs: proofsOf(identity),
      network,
      clock,
      isListed: hasScreen,
      known: () => within(NAME_WAIT_MS, clock, () => this.reviewing).catch(() => {}),
      onWatch: (match, id) => markWatcher(this, match, id),
    });
    // Before the app hears of it, which would leave the room as a player does who means to.
    visit.stop.addEventListener('abort', () => this.lobbySession.drop());
    // A guest cannot be banned, and so shows others no name of their own choosing.
    if (this.guest) this.lobbySession.change({ name: this.guest.name, watchable: true });
    else this.review();
    this.stopListening = services.storage.subscribe(({ type }) => type === 'recovered' && !this.guest && this.review());
  }

  get isBrowser(): boolean {
    return this.visit.identity.kind === 'browser';
  }

  async end(): Promise<void> {
    this.stopListening();
    this.cancelReview?.();
    this.lobbySession.leave();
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
          const change = { watchable: patch.watchable !== false };
          // The lobby knows a guest by their visit alone.
          if (this.guest) this.lobbySession.change(change);
          else lobby.change(player, change);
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
    this.cancelReview?.();
    this.cancelReview = this.visit.clock.after(REVIEW_MS, () => this.review());
    this.reviewing = this.readProfile(isFirst);
  }

  /** Until the database has answered, the player is not watched: they may have said so, here or on another server. */
  private async readProfile(isFirst: boolean): Promise<void> {
    const { player, visit } = this;
    const { storage } = this.services;
    if (isFirst) void storage.nameNewcomer(player, visit.name);
    const [{ name, settings, isUnknown }, status] = await Promise.all([
      storage.profile(player),
      storage.banStatus(player),
    ]);
    if (status === 'banned') return visit.expel('banned');
    if (await this.lostPairing()) return visit.expel('unpaired');
    if (isUnknown && name === null) return;
    if (!isUnknown && !this.choseWatchable) this.lobbySession.change({ watchable: settings.watchable !== false });
    this.lobbySession.change({ name });
    if (isFirst) visit.log('player', { fingerprint: player, name });
  }

  private async lostPairing(): Promise<boolean> {
    const { identity } = this.visit;
    if (identity.kind !== 'browser' || identity.own === identity.player) return false;
    const pairings = await this.services.storage.pairings(identity.player);
    return pairings?.every(({ own }) => own !== identity.own) ?? false;
  }
}
