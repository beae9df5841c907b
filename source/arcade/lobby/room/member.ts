import { type Command, PASS } from '../../../kit/rules/rules.js';
import { seatProofs } from './code.js';
import type { HearRoom, RoomVisitor } from './messages.js';
import type { Round, RoundPlayer } from './round.js';

/** Changes of keys that are due, and may wait for a tick each. Two can come between ticks, and a tap must not be lost. */
const MAX_DUE = 2;
/** Changes that a client has sent ahead of their steps. */
const MAX_WAITING = 64;

/** Someone in a room, as the room has them. */
export class Member {
  /** In the latest round, even once that is over. */
  asPlayer: RoundPlayer | null = null;
  wantsSeat = true;
  /** `away` is the player's own connection, and `unreachable` is our outage. */
  absence: { readonly why: 'away' | 'unreachable'; readonly since: number } | null = null;
  isWarned = false;
  returnedAt = Number.NEGATIVE_INFINITY;
  private held: Command = PASS;
  private changes: { readonly keys: Command; readonly step: number }[] = [];

  constructor(
    public who: RoomVisitor,
    public hear: HearRoom,
    public activeAt: number,
    /** Only a guest has one. */
    readonly seatCode: string | null,
  ) {}

  /** As others are told it. */
  get name(): string {
    return this.who.isBot ? `bot ${this.who.name}` : this.who.name;
  }

  get isAway(): boolean {
    return this.absence !== null;
  }

  get proofs(): readonly string[] {
    return [...this.who.proofs, ...seatProofs(this.seatCode)];
  }

  get isReady(): boolean {
    return this.wantsSeat && !this.isAway;
  }

  sitAt(round: Round, now: number): void {
    this.releaseKeys();
    this.asPlayer = round.seat(this.who, (step) => this.nextKeys(step));
    if (!this.asPlayer) return;
    this.wantsSeat = false;
    this.activeAt = now;
  }

  /** Hands the member to a new connection. The name changes only with the player, as it does when a browser is paired. */
  takeOver(who: RoomVisitor, hear: HearRoom): void {
    this.hear({ type: 'out', why: 'replaced' });
    const { name, isBot, player } = this.who;
    this.who = { ...who, isBot, name: who.player === player || isBot ? name : who.name };
    this.hear = hear;
    this.wantsSeat ||= !this.asPlayer;
    this.hold(PASS);
  }

  /** Gives them all their time again. */
  restartClocks(now: number): void {
    this.activeAt = now;
    this.absence &&= { ...this.absence, since: now };
  }

  /** The keys count once `step` steps have been played, and replace any that were sent for a later step. */
  hold(keys: Command, step = 0): void {
    const earlier = this.changes.filter((change) => change.step <= step);
    this.changes = [...earlier, { keys, step }].slice(-MAX_WAITING);
  }

  private releaseKeys(): void {
    this.held = PASS;
    this.changes = [];
  }

  private nextKeys(step: number): Command {
    const { changes } = this;
    const isDue = (at: number) => (changes[at]?.step ?? Number.POSITIVE_INFINITY) <= step;
    while (isDue(MAX_DUE)) changes.shift();
    if (isDue(0)) this.held = changes.shift()?.keys ?? this.held;
    return this.isAway ? PASS : this.held;
  }
}
