import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { findRules } from '../../../kit/rules/replay/replay.js';
import { PASS, type Rules } from '../../../kit/rules/rules.js';
import type { MemberMessage } from '../../lobby/room/messages.js';
import type { RoomChoice } from '../../lobby/room-finder.js';
import type { RoomSeat } from '../../lobby/room-seat.js';
import type { SeatState } from '../../lobby/seat.js';
import { type Heard, OWN_ROOM, type ToClient } from '../../protocol/to-client.js';
import type { Said } from '../../protocol/to-server.js';
import { feedClient } from './match-feed.js';

/** A client that is playing ahead sends its keys twice a second. After this long without them, its link has stalled. */
const STALLED_MS = 2000;

/** The room that a client asks for, or a `Refusal` if the app would never ask for it. */
export function choiceOf({ wish }: Said<'enter'>, games: readonly Rules[]): RoomChoice {
  if (!('plan' in wish)) return wish;
  const { isPublic, seed, strength, setup } = wish.plan;
  const game = findRules(wish.plan, games);
  if (!game.sharing) throw new Refusal(`${game.id} has no rooms`);
  if (games.some(({ id, rules }) => id === game.id && rules > game.rules)) throw new Refusal('those rules are old');
  // Public rounds are rated, so nobody may know their seed or choose their bots.
  if (isPublic && (seed ?? strength) !== undefined) throw new Refusal('a public room takes no seed and no bots');
  return { plan: { game, setup: game.parseSetup(setup), isPublic, seed, strength } };
}

/** Holds a client's seat in a room, and passes on what happens there. */
export class ClientRoom {
  private readonly unsubscribe: Cancel;
  private stopFeed: Cancel | null = null;
  /** Of the keys since the last batch of steps, those that had least time to spare. It goes with the next batch. */
  private heard: Heard<'heard'> | null = null;
  /** When keys last came that are still held. */
  private heldAt: number | null = null;

  constructor(
    private readonly stay: number,
    private readonly seat: RoomSeat,
    private readonly send: (...messages: ToClient[]) => void,
    private readonly clock: Clock,
  ) {
    this.unsubscribe = seat.store.subscribe((now, before) => this.pass(now, before));
  }

  tell(message: MemberMessage): void {
    if (message.type === 'leave') return void this.end('leave');
    this.seat.tell(message);
    if (message.type !== 'keys' || message.step === undefined) return;
    this.heldAt = this.clock.now();
    const { round } = this.seat.store.getState();
    if (!round) return;
    const [step, at] = [message.step, round.match.store.getState().steps];
    if (!this.heard || step - at < this.heard.step - this.heard.at) this.heard = { type: 'heard', step, at };
  }

  end(how: 'leave' | 'away'): void {
    this.close();
    this.seat.end(how);
  }

  /** Passes nothing more on. */
  close(): void {
    this.unsubscribe();
    this.stopFeed?.();
  }

  private sendMatch(news: ToClient): void {
    const { heard, heldAt } = this;
    if (heldAt !== null && this.clock.now() - heldAt > STALLED_MS) {
      this.heldAt = null;
      this.seat.tell({ type: 'keys', command: PASS });
    }
    if (!heard || news.type !== 'steps') return void this.send(news);
    this.heard = null;
    this.send(news, heard);
  }

  private pass({ room, round, event, isCutOff, ended }: SeatState, before: SeatState): void {
    const { stay, send } = this;
    if (room && room !== before.room) send({ type: 'news', stay, news: { type: 'state', state: room } });
    if (event && event !== before.event) send({ type: 'news', stay, news: event });
    if (round && round.id !== before.round?.id) {
      this.stopFeed?.();
      send({ type: 'round', stay, id: round.id });
      this.heard = null;
      this.stopFeed = feedClient(OWN_ROOM, round.match, (news) => this.sendMatch(news), this.clock);
    }
    if (isCutOff && !before.isCutOff) send({ type: 'cut-off', stay });
    if (ended === null) return;
    send({ type: 'ended', stay, sentence: ended });
    this.close();
  }
}
