import { Client } from '../../source/arcade/client/client.js';
import type { Dial } from '../../source/arcade/client/link.js';
import { ManualClock } from '../../source/arcade/headless/manual-clock.js';
import { Lobby } from '../../source/arcade/lobby/lobby.js';
import type { LocalLobbySession } from '../../source/arcade/lobby/local-session.js';
import { makeLine, parseLine } from '../../source/arcade/protocol/lines.js';
import type { ToClient } from '../../source/arcade/protocol/to-client.js';
import { toServer } from '../../source/arcade/protocol/to-server.js';
import { ClientRoom, choiceOf } from '../../source/arcade/server/clients/client-room.js';
import { CATALOGUE } from '../../source/games/catalogue.js';
import { allRules } from '../../source/kit/game/catalogue.js';
import { Random } from '../../source/kit/rules/random.js';

/** A round trip of `ms`, give or take `jitter`. Either may be changed while the link is in use. */
export interface Delay {
  ms: number;
  jitter: number;
}

/** Each way takes half of the round trip, and half of its jitter. */
export const oneWay = ({ ms, jitter }: Delay, random: Random) => (ms + random.between(-jitter, jitter)) / 2;

/** A server's rooms and its clients on one injected clock, so that the same seed always plays out in the same way. */
export class SimulatedArcade {
  readonly clock = new ManualClock();
  readonly lobby: Lobby;
  private readonly random: Random;

  constructor(
    seed: string,
    private readonly catalogue = CATALOGUE,
  ) {
    this.random = new Random(seed, 'simulation');
    this.lobby = new Lobby({
      clock: this.clock,
      random: () => this.random.next(),
      invite: (code) => ({ line: code }),
      record: async ({ players }) => players.map(() => ''),
      report(error) {
        throw error;
      },
    });
  }

  /** Lets time pass, and promises settle on the way. */
  async wait(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= 100) {
      await new Promise(setImmediate);
      this.clock.advance(Math.min(100, left));
    }
  }

  /** Waits until `find` has something, and throws if that takes longer than `mostMs`. */
  async until<Found>(find: () => Found | false | null | undefined, mostMs = 10_000): Promise<Found> {
    for (let waited = 0; waited <= mostMs; waited += 20) {
      const found = find();
      if (found) return found;
      await this.wait(20);
    }
    throw new Error(`waited in vain for ${find}`);
  }

  /** A visitor in the server's own process, as one over plain SSH is. */
  arrive(name: string): LocalLobbySession {
    const visitor = { player: name, proofs: [name], network: name, isListed: true, known: async () => {} };
    const place = this.lobby.arrive({ ...visitor, clock: this.clock });
    place.change({ name, watchable: true });
    return place;
  }

  async connect(name: string, delay: Delay): Promise<Client> {
    const client = new Client({
      clock: this.clock,
      dial: this.dialOf(name, delay),
      random: () => this.random.next(),
      catalogue: this.catalogue,
      packaged: () => new Uint8Array(),
      shelfOf: () => null,
    });
    client.link.open();
    await this.until(() => client.link.isUp);
    return client;
  }

  /** One direction of a link. Like TCP, it keeps things in order, so one that is late holds up those behind it. */
  wire<Item>(delay: Delay, deliver: (item: Item) => void): (item: Item) => void {
    const items: Item[] = [];
    let lastDue = 0;
    return (item) => {
      const now = this.clock.now();
      lastDue = Math.max(lastDue, now + oneWay(delay, this.random));
      items.push(item);
      this.clock.after(lastDue - now, () => items.splice(0, 1).forEach(deliver));
    };
  }

  /** The part of a server that a client in a room speaks to. */
  private dialOf(name: string, delay: Delay): Dial {
    return (listener) => {
      const place = this.arrive(name);
      const down = this.wire(delay, (text: string) => listener.text(text));
      const send = (...messages: ToClient[]) => down(messages.map(makeLine).join(''));
      let room: ClientRoom | undefined;
      const hear = (line: string) => {
        const message = parseLine(toServer, line);
        if (message?.type === 'tell') room?.tell(message.message);
        if (message?.type === 'ping') send({ type: 'pong' });
        if (message?.type !== 'enter') return;
        const seat = place.enter(choiceOf(message, allRules(this.catalogue)));
        room = new ClientRoom(message.stay, seat, send, this.clock);
      };
      send({
        type: 'welcome',
        player: name,
        id: place.id,
        keptRoom: null,
        date: this.clock.date(),
        invitation: { line: '' },
        files: {},
      });
      return { send: this.wire(delay, hear), close: () => room?.close() };
    };
  }
}
