import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { parseBase64 } from '../../../kit/rules/data/base64.js';
import { messageOf, Refusal } from '../../../kit/rules/refusal.js';
import { KEY_CALLS } from '../../protocol/calls.js';
import type { Said, TapeName, ToServer } from '../../protocol/to-server.js';
import { cleanName } from '../../storage/name.js';
import type { VisitingPlayer } from '../players/visiting-player.js';
import type { ClientLink } from './client-link.js';
import { ClientRoom, choiceOf } from './client-room.js';
import { ClientStorage } from './client-storage.js';
import { CrowdFeed } from './crowd-feed.js';
import { feedClient } from './match-feed.js';
import { type Offer, OwnGame } from './own-game.js';
import { Tape } from './tape.js';

const MAX_FOLLOWED = 4;
/** In bytes of the client's input budget. These have the server send a whole log or sift the crowd, or reach others. */
const EXTRA_COST: Partial<Record<ToServer['type'], number>> = {
  enter: 4000,
  follow: 1000,
  find: 250,
  tape: 500,
  begin: 250,
  sit: 250,
  change: 250,
};

interface Followed {
  readonly match: string;
  cancel?: Cancel;
  stopFeed?: Cancel;
}

/** All that one client has asked of the server. `hear` throws a `Refusal` for a message that the app would never send. */
export class ClientSession {
  readonly crowd: CrowdFeed;
  private readonly storage: ClientStorage;
  private readonly tapes = new Map<TapeName, Tape>();
  private readonly followed = new Map<number, Followed>();
  private own: OwnGame | null = null;
  private room: ClientRoom | null = null;
  /** The latest wish for a room. A bot's has to wait for its name to be checked. */
  private entering: Said<'enter'> | null = null;

  constructor(
    private readonly visiting: VisitingPlayer,
    private readonly link: ClientLink,
    private readonly offer: Offer,
    private readonly clock: Clock,
    private readonly fail: (error: unknown) => void,
  ) {
    this.storage = new ClientStorage(visiting.storage, visiting.player, link, clock, fail);
    this.crowd = new CrowdFeed(visiting.lobbySession, clock, link.send, () => this.dropForbidden());
  }

  hear(message: ToServer): void {
    const { link } = this;
    const { lobbySession } = this.visiting;
    if (message.type !== 'ping') link.pipe.noteActivity();
    link.spend(EXTRA_COST[message.type] ?? 0);
    switch (message.type) {
      case 'tell':
        this.room?.tell(message.message);
        break;
      case 'enter':
        this.enter(message);
        break;
      case 'exit':
        this.room?.end('away');
        break;
      case 'tape':
        this.load(message);
        break;
      case 'log':
        this.tape(message.tape).append(parseBase64(message.log));
        if (message.tape === 'live') this.ownGame().advance();
        break;
      case 'begin':
        this.ownGame().begin(message);
        break;
      case 'sit':
        this.ownGame().sit(message);
        break;
      case 'stand':
        this.stand();
        break;
      case 'call':
        if (this.visiting.isBrowser && KEY_CALLS.includes(message.call)) throw new Refusal('a browser has no key');
        this.storage.call(message);
        break;
      case 'keep':
        this.storage.keep(message, this.tape(message.tape));
        if (message.tape === 'live') this.ownGame().noteKept(message);
        break;
      case 'find':
        void this.find(message);
        break;
      case 'change':
        if (message.paused !== undefined) lobbySession.change({ paused: message.paused });
        if (message.watching !== undefined) lobbySession.change({ watching: message.watching });
        break;
      case 'follow':
        this.follow(message);
        break;
      case 'unfollow':
        this.unfollow(message.serial);
        break;
      case 'ping':
        link.send({ type: 'pong' });
    }
  }

  close(): void {
    this.entering = null;
    for (const part of [this.room, this.crowd, this.storage]) part?.close();
    for (const serial of this.followed.keys()) this.unfollow(serial);
    this.own?.close();
  }

  private enter(message: Said<'enter'>): void {
    const { link, clock } = this;
    const { lobbySession, storage } = this.visiting;
    const choice = choiceOf(message, this.offer.games);
    const bot = message.bot === undefined ? undefined : cleanName(message.bot) || 'bot';
    const enter = (isRefused?: boolean | null) => {
      if (this.entering !== message) return;
      if (isRefused) link.send({ type: 'ended', stay: message.stay, sentence: 'That name cannot be used here.' });
      else this.room = new ClientRoom(message.stay, lobbySession.enter(choice, bot), link.send, clock);
    };
    this.stand();
    this.room?.end('leave');
    this.room = null;
    this.entering = message;
    if (bot === undefined) enter();
    else storage.isNameRemoved(bot).then(enter).catch(this.fail);
  }

  private tape(name: TapeName): Tape {
    const tape = this.tapes.get(name);
    if (!tape) throw new Refusal(`there is no ${name} tape`);
    return tape;
  }

  private stand(): void {
    this.own?.stand();
  }

  private load(start: Said<'tape'>): void {
    const { storage, clock, fail, offer } = this;
    const tape = new Tape(start, offer.games);
    this.tapes.set(start.tape, tape);
    if (start.tape !== 'live') return;
    this.own?.close();
    this.own = new OwnGame(tape, { storage, clock, fail, offer, lobbySession: this.visiting.lobbySession });
  }

  private ownGame(): OwnGame {
    if (!this.own) throw new Refusal('there is no live tape');
    return this.own;
  }

  /** Answers with the id, or with the sentence that says why there is none. */
  private async find({ serial, id }: Said<'find'>): Promise<void> {
    const value = await this.visiting.lobbySession.find(id).catch(messageOf);
    this.crowd.seek(value);
    this.link.send({ type: 'answer', serial, value });
  }

  private follow({ serial, match: id }: Said<'follow'>): void {
    const { send } = this.link;
    if (this.followed.has(serial) || this.followed.size >= MAX_FOLLOWED) throw new Refusal('too many matches followed');
    if (!this.visiting.lobbySession.maySee(id)) return void send({ type: 'missing', match: String(serial) });
    const followed: Followed = { match: id };
    this.followed.set(serial, followed);
    followed.cancel = this.visiting.lobbySession.follow(id, (match) => {
      followed.stopFeed?.();
      followed.stopFeed = match ? feedClient(String(serial), match, send, this.clock) : undefined;
      if (!match) send({ type: 'missing', match: String(serial) });
    });
  }

  private unfollow(serial: number): void {
    const followed = this.followed.get(serial);
    followed?.cancel?.();
    followed?.stopFeed?.();
    this.followed.delete(serial);
  }

  /** The app stops watching whoever turns watching off, but a client cannot be relied on to. */
  private dropForbidden(): void {
    for (const [serial, { match }] of this.followed) {
      if (this.visiting.lobbySession.maySee(match)) continue;
      this.unfollow(serial);
      this.link.send({ type: 'missing', match: String(serial) });
    }
  }
}
