import type { Cancel } from '../../../kit/rules/clock.js';
import { PASS } from '../../../kit/rules/rules.js';
import type { RoomEntry } from '../crowd.js';
import { RateLimit } from '../rate-limit.js';
import { type Lapse, lapseOf, waitForRound } from './deadlines.js';
import { Member } from './member.js';
import type { Dismissal, Happening, HearRoom, Joiner, MemberMessage, Phrase, TellRoom } from './messages.js';
import { entryOf, type RoomFacts, stateOf } from './reports.js';
import { type RoomPlan, Round, type RoundServices } from './round.js';
import { PHRASE_RATE, ROOM_MS } from './tuning.js';

export interface RoomServices extends RoundServices {
  /** Null once the room has closed. */
  list(entry: RoomEntry | null): void;
  /** Hears a bug, which has closed this room and no other. */
  report(error: unknown): void;
}

/** Some people, and one round after another. It waits for none of them, and closes when the last has gone. */
export class Room implements RoomFacts {
  members: readonly Member[] = [];
  round: Round | null = null;
  startsAt: number | null = null;
  private readonly phrases: RateLimit;
  private rounds = 0;
  private listedAt = 0;
  private cancelReview: Cancel;
  private isClosed = false;

  constructor(
    readonly id: string,
    readonly code: string,
    readonly plan: RoomPlan,
    private readonly services: RoomServices,
  ) {
    this.phrases = new RateLimit(PHRASE_RATE, services.clock);
    this.cancelReview = this.reviewSoon();
  }

  join(who: Joiner, hear: HearRoom): TellRoom {
    this.guard(() => this.admit(who, hear));
    return (message) => {
      const member = this.members.find((each) => each.hear === hear);
      if (member) this.guard(() => this.receive(member, message));
    };
  }

  /** A round that is still going is recorded as it stands. */
  close(why: 'abandoned' | 'cut short' = 'cut short'): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.cancelReview();
    for (const { hear } of this.members) hear({ type: 'out', why: 'closed' });
    this.members = [];
    this.services.list(null);
    this.round?.withdraw();
    this.guard(() => this.round?.end(why));
  }

  private get now(): number {
    return this.services.clock.now();
  }

  private admit(who: Joiner, hear: HearRoom): void {
    const known = this.members.find(
      (each) => each.who.id === who.id || (each.isAway && each.who.reconnectKey === who.reconnectKey),
    );
    if (known) {
      known.hear({ type: 'out', why: 'replaced' });
      known.hear = hear;
      known.who = { ...known.who, id: who.id };
      known.wantsSeat ||= !known.sitting;
      known.hold(PASS);
      this.setAway(known, false);
    } else if (this.members.length < this.plan.game.seats) {
      const member = new Member(who, hear, this.now);
      this.announce(member, 'arrived');
      // The wait for company is nobody's idleness.
      if (!this.plan.isPublic) for (const each of this.members) each.activeAt = this.now;
      this.members = [...this.members, member];
    } else hear({ type: 'out', why: 'full' });
    this.settle();
  }

  private receive(member: Member, message: MemberMessage): void {
    const { type } = message;
    if (type === 'keys') member.hold(message.command, message.step);
    else if (type === 'turn') member.sitting && this.round?.playTurn(member.sitting, message);
    else if (type === 'say') this.say(member, message.phrase);
    else if (type === 'active') member.activeAt = this.now;
    // Asking again changes nothing, and must cost the others nothing.
    else if (type !== 'rematch' || !(member.wantsSeat || (member.sitting && this.round?.isLive))) {
      if (type === 'leave') this.remove(member);
      else if (type === 'rematch') member.wantsSeat = true;
      else this.setAway(member, type === 'away');
      this.settle();
    }
  }

  private say({ who, name }: Member, phrase: Phrase): void {
    if (this.phrases.waitOf(who.reconnectKey) > 0) return;
    this.phrases.spend(who.reconnectKey);
    for (const { hear } of this.members) hear({ type: 'said', name, phrase });
  }

  private setAway(member: Member, isAway: boolean): void {
    if (member.isAway === isAway) return;
    member.awaySince = isAway ? this.now : null;
    if (!isAway) member.activeAt = member.returnedAt = this.now;
    this.announce(member, isAway ? 'dropped' : 'returned');
  }

  private remove(member: Member, why?: Dismissal): void {
    this.members = this.members.filter((each) => each !== member);
    if (why) member.hear({ type: 'out', why });
    this.announce(member, 'left');
    this.unseat(member);
  }

  private unseat(member: Member): void {
    const { round, members } = this;
    const { sitting } = member;
    if (!sitting || !round?.isLive) return;
    // Leaving a game of turns ends it, and the loser is still to see the result as their own.
    if (!round.hasTurns) member.sitting = null;
    if (round.hasTurns || members.some((each) => each.sitting)) round.unseat(sitting);
    else round.end('abandoned');
  }

  private announce(member: Member, what: Happening): void {
    const isOwnNews = what === 'late' || what === 'idle';
    for (const each of this.members) {
      if (each !== member || isOwnNews) each.hear({ type: 'happened', name: member.name, what });
    }
  }

  /** Seats whoever can be seated, starts a round if one is due, and tells everyone how things stand. */
  private settle(): void {
    if (this.members.length === 0) this.close('abandoned');
    if (this.isClosed) return;
    const { round, members, now } = this;
    if (round?.isLive) for (const member of members.filter(({ isReady }) => isReady)) member.sitAt(round, now);
    else this.awaitRound();
    // With nobody there, nobody is held up, and whoever returns has lost nothing.
    this.round?.setRunning(this.round.isLive && members.some(({ isAway }) => !isAway));
    for (const member of this.members) member.hear({ type: 'state', state: stateOf(this, member, now) });
    this.list();
  }

  private awaitRound(): void {
    const { members, now } = this;
    const wait = waitForRound(this.plan, members);
    this.startsAt = wait === null ? null : Math.min(this.startsAt ?? Number.POSITIVE_INFINITY, now + wait);
    if (this.startsAt === null || this.startsAt > now) return;
    this.startsAt = null;
    this.round?.withdraw();
    const round = new Round(this.plan, this.services, { changed: () => this.settle(), failed: this.fail });
    // The first move changes hands from round to round.
    const inTurn = round.hasTurns && this.rounds++ % 2 === 1 ? members.toReversed() : members;
    for (const member of members) member.sitting = null;
    for (const member of inTurn.filter(({ isReady }) => isReady)) member.sitAt(round, now);
    this.round = round;
    round.begin();
  }

  private reviewSoon(): Cancel {
    return this.services.clock.after(ROOM_MS.review, () => this.guard(() => this.review()));
  }

  private review(): void {
    this.cancelReview = this.reviewSoon();
    const { now } = this;
    for (const member of this.members) {
      const lapse = lapseOf(member, this, now);
      if (lapse) this.enforce(member, lapse);
    }
    if (this.startsAt !== null && this.startsAt <= now) this.settle();
    else if (now - this.listedAt >= ROOM_MS.scores) this.list();
  }

  private enforce(member: Member, lapse: Lapse): void {
    if (lapse === 'away' || lapse === 'idle member') this.remove(member, lapse === 'away' ? 'away' : 'idle');
    else {
      this.announce(member, lapse === 'late' ? 'late' : 'idle');
      this.unseat(member);
    }
    this.settle();
  }

  private list(): void {
    this.listedAt = this.now;
    if (!this.isClosed) this.services.list(entryOf(this));
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  private readonly fail = (error: unknown): void => {
    this.services.report(error);
    this.close();
  };
}
