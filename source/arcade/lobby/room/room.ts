import type { Cancel } from '../../../kit/rules/clock.js';
import type { Departure } from '../../../kit/rules/match.js';
import { pickLetters } from '../../../kit/rules/seed.js';
import type { RoomEntry } from '../crowd.js';
import { TokenBuckets } from '../token-bucket.js';
import { SEAT_CODE_LENGTH } from './code.js';
import { type Deadline, deadlineOf, waitForRound } from './deadlines.js';
import { Member } from './member.js';
import type { Dismissal, Happening, HearRoom, Phrase, RoomLink, RoomVisitor } from './messages.js';
import { entryOf, type RoomFacts, stateOf } from './reports.js';
import { type RoomPlan, Round, type RoundServices } from './round.js';
import { PHRASE_RATE, ROOM_MS } from './tuning.js';

export interface RoomServices extends RoundServices {
  /** Null once the room has closed. */
  list(entry: RoomEntry | null): void;
  /** When a visitor's server last gave a sign of life. */
  heardAt(visitor: string): number;
  /** Whether the operator has removed a name. */
  isRemoved?(name: string): boolean;
  /** Hears a bug, which has closed this room and no other. */
  report(error: unknown): void;
}

/** Some people, and one round after another. It waits for none of them, and closes when the last has gone. */
export class Room implements RoomFacts {
  members: readonly Member[] = [];
  round: Round | null = null;
  startsAt: number | null = null;
  private readonly phrases: TokenBuckets;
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
    this.phrases = new TokenBuckets(PHRASE_RATE, services.clock);
    this.cancelReview = this.reviewSoon();
  }

  join(who: RoomVisitor, hear: HearRoom): RoomLink {
    this.guard(() => this.admit(who, hear));
    return (message) => {
      const member = this.members.find((each) => each.hear === hear);
      if (member) this.guard(() => this.receive(member, message));
    };
  }

  /** A round that is still going is recorded as it stands. */
  close(why: 'closed' | 'stopped' = 'closed'): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.cancelReview();
    const isEmpty = this.members.length === 0;
    for (const { hear } of this.members) hear({ type: 'out', why });
    this.members = [];
    this.services.list(null);
    this.round?.withdraw();
    this.guard(() => this.round?.end(isEmpty ? 'abandoned' : 'cut short'));
  }

  private get now(): number {
    return this.services.clock.now();
  }

  /** Whoever proves that a place is theirs has it, whatever has become of the connection that had it. */
  private admit(who: RoomVisitor, hear: HearRoom): void {
    const { members, round } = this;
    const holders = who.proofs.flatMap((proof) => members.filter(({ proofs }) => proofs.includes(proof)));
    const known = members.find((each) => each.who.id === who.id) ?? holders[0];
    if (known) {
      known.takeOver(who, hear);
      if (known.asPlayer) round?.rename(known.asPlayer, known.who.name);
      this.setAbsence(known, null);
    } else if (members.length < this.plan.game.seats) {
      const seatCode = who.player === null ? pickLetters(this.services.random, SEAT_CODE_LENGTH) : null;
      const member = new Member(who, hear, this.now, seatCode);
      this.announce(member, 'arrived');
      // The wait for company is nobody's idleness.
      if (!this.plan.isPublic) for (const each of members) each.restartClocks(this.now);
      this.members = [...members, member];
    } else hear({ type: 'out', why: 'full' });
    this.settle();
  }

  private receive(member: Member, message: Parameters<RoomLink>[0]): void {
    const { type } = message;
    if (type === 'keys') member.hold(message.command, message.step);
    else if (type === 'turn') member.asPlayer && this.round?.playTurn(member.asPlayer, message);
    else if (type === 'say') this.say(member, message.phrase);
    else if (type === 'active') member.activeAt = this.now;
    // Asking again changes nothing, and must cost the others nothing.
    else if (type !== 'rematch' || !(member.wantsSeat || (member.asPlayer && this.round?.isLive))) {
      if (type === 'leave') this.remove(member);
      else if (type === 'rematch') member.wantsSeat = true;
      else this.setAbsence(member, type === 'back' ? null : type);
      this.settle();
    }
  }

  private say({ who, name }: Member, phrase: Phrase): void {
    if (!this.phrases.of(who.player ?? who.id).take()) return;
    for (const { hear } of this.members) hear({ type: 'said', name, phrase });
  }

  private setAbsence(member: Member, why: 'away' | 'unreachable' | null): void {
    if ((member.absence?.why ?? null) === why) return;
    member.absence = why && { why, since: this.now };
    if (!why) member.activeAt = member.returnedAt = this.now;
    if (member.asPlayer) this.round?.setReachable(member.asPlayer, why !== 'unreachable');
    this.announce(member, why === 'away' ? 'dropped' : (why ?? 'returned'));
  }

  private remove(member: Member, why?: Dismissal, left?: Departure): void {
    this.members = this.members.filter((each) => each !== member);
    if (why) member.hear({ type: 'out', why });
    this.announce(member, 'left');
    this.unseat(member, left);
  }

  private unseat(member: Member, left?: Departure): void {
    const { round, members } = this;
    const { asPlayer } = member;
    if (!asPlayer || !round?.isLive) return;
    // Leaving a game of turns ends it, and the loser is still to see the result as their own.
    if (!round.hasTurns) member.asPlayer = null;
    if (round.isInterrupted) round.end('cut short');
    else if (round.hasTurns || members.some((each) => each.asPlayer)) round.unseat(asPlayer, left);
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
    if (this.members.length === 0) this.close();
    if (this.isClosed) return;
    const { round, members, now } = this;
    if (round?.isLive) for (const member of members.filter(({ isReady }) => isReady)) member.sitAt(round, now);
    else this.awaitRound();
    // With nobody there, nobody is held up, and whoever returns has lost nothing.
    this.round?.setRunning(this.round.isLive && members.some(({ isAway }) => !isAway));
    for (const member of this.members) this.report(member);
    this.list();
  }

  private report(member: Member): void {
    member.isWarned = this.needsWarning(member);
    member.hear({ type: 'state', state: stateOf(this, member, this.now) });
  }

  private needsWarning(member: Member): boolean {
    const deadline = member.isAway ? null : deadlineOf(member, this);
    return deadline !== null && deadline.at - this.now <= ROOM_MS.warning;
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
    for (const member of members) member.asPlayer = null;
    for (const member of inTurn.filter(({ isReady }) => isReady)) member.sitAt(round, now);
    this.round = round;
    round.begin();
  }

  private reviewSoon(): Cancel {
    const due = this.now + ROOM_MS.review;
    return this.services.clock.after(ROOM_MS.review, () => this.guard(() => this.review(due)));
  }

  private review(due: number): void {
    this.cancelReview = this.reviewSoon();
    const { now } = this;
    if (now - due >= ROOM_MS.stall) this.restartClocks();
    for (const member of this.members) {
      const deadline = deadlineOf(member, this);
      // A move made in time may be held up on a relay that has frozen, so time runs out only as of its last word.
      if (deadline && deadline.at <= this.services.heardAt(member.who.id)) this.enforce(member, deadline);
      else if (member.isWarned !== this.needsWarning(member)) this.report(member);
    }
    if (this.startsAt !== null && this.startsAt <= now) this.settle();
    else if (now - this.listedAt >= ROOM_MS.scores) {
      for (const member of this.members) if (this.services.isRemoved?.(member.who.name)) this.dropName(member);
      this.list();
    }
  }

  private dropName(member: Member): void {
    member.who = { ...member.who, name: member.who.isBot ? 'bot' : 'Anonymous' };
    if (member.asPlayer) this.round?.rename(member.asPlayer, member.who.name);
    this.settle();
  }

  /** Nobody could play while the server stood still, so that time is held against nobody. */
  private restartClocks(): void {
    for (const member of this.members) member.restartClocks(this.now);
    if (this.round) this.round.turnFrom = this.now;
    this.settle();
  }

  private enforce(member: Member, { for: lapse }: Deadline): void {
    if (lapse === 'away') this.remove(member, 'away', 'away');
    else if (lapse === 'unreachable') this.remove(member, 'lost', 'outage');
    else if (lapse === 'idle member') this.remove(member, 'idle');
    else {
      this.announce(member, lapse === 'late' ? 'late' : 'idle');
      this.unseat(member, 'late');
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
