import { createStore } from 'zustand/vanilla';
import { allRules } from '../../kit/game/catalogue.js';
import { type Clock, throwLater } from '../../kit/rules/clock.js';
import type { Files } from '../../kit/rules/files.js';
import type { Venue } from '../app/venue.js';
import type { Welcome } from '../protocol/to-client.js';
import { versionOf } from '../protocol/version.js';
import { GUEST, type PlayerId } from '../storage/storage.js';
import { FarLobby } from './far-lobby.js';
import { farStorage } from './far-storage.js';
import { Link, type LinkOptions } from './link.js';
import type { Shelf } from './outbox.js';

export interface ClientOptions extends Omit<LinkOptions, 'version'>, Pick<Venue, 'catalogue'>, Pick<Files, 'packaged'> {
  /** In a browser, the page's address. Invitations use it, since the server may not know how it is reached. */
  readonly pageUrl?: string;
  /** Where a player's writes wait on this device. */
  shelfOf(player: PlayerId): Shelf | null;
}

const isGuest = (player: PlayerId) => player.startsWith(GUEST);

/** One run of the app on a player's device, in a server's arcade. */
export class Client {
  readonly link: Link;
  readonly lobby: FarLobby;
  /** Heard from the first connection on, which is before there is a storage to tell. */
  private readonly database = createStore<string | null>(() => null);

  constructor(private readonly options: ClientOptions) {
    const { clock, catalogue } = options;
    const games = allRules(catalogue);
    this.link = new Link({ ...options, version: versionOf(games) });
    this.link.listen((message) => message.type === 'database' && this.database.setState(message.trouble));
    this.link.store.subscribe(({ is }) => is === 'down' && this.database.setState(null));
    this.lobby = new FarLobby(
      this.link,
      { games, clock, refuse: (error) => throwLater(clock, error) },
      options.pageUrl,
    );
  }

  /** The app's world, for the player that the server has welcomed. Make one for each client. */
  venueOf(welcome: Welcome): Venue {
    const { link, lobby } = this;
    const { random, catalogue, packaged, pageUrl } = this.options;
    // The daily challenge is that of the server's day, whatever this device's clock says.
    const device = this.options.clock;
    const aheadMs = device.date() - welcome.date;
    const clock: Clock = {
      now: () => device.now(),
      after: (ms, action) => device.after(ms, action),
      date: () => device.date() - aheadMs,
    };
    const owner = welcome.player;
    let player = owner;
    // A guest has a new id on each server. A key that `ssh` could not unlock again comes back as a guest.
    // A browser's token is its identity, so its writes go to whichever player the server takes that for.
    const isOwnPlayer = () => pageUrl !== undefined || player === owner || (isGuest(player) && isGuest(owner));
    link.onUp((again) => {
      player = again.player;
    });
    const storage = farStorage({
      link,
      clock,
      random,
      isOwnPlayer,
      database: this.database,
      games: allRules(catalogue),
      shelf: isGuest(owner) ? null : this.options.shelfOf(owner),
      uploadOf: (replay) => lobby.uploadOf(replay),
    });
    return {
      clock,
      random,
      catalogue,
      storage,
      lobby,
      files: { ...welcome.files, folder: null, packaged },
      get player() {
        return player;
      },
      invitationTo: (words) => lobby.invitationTo(words),
      onMatch: (match, kept) => lobby.sit(match, kept),
    };
  }
}
