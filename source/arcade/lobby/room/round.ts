import type { Cancel, Clock } from '../../../kit/rules/clock.js';
import { type Departure, Match, type MatchView, type SeatedPlayer } from '../../../kit/rules/match.js';
import { type Replay, replayOf } from '../../../kit/rules/replay/replay.js';
import { type Command, isSeatCommand, PASS, type Rules, type Strength } from '../../../kit/rules/rules.js';
import type { Runner, Source } from '../../../kit/rules/runner.js';
import { Seating } from '../../../kit/rules/seating.js';
import { pickLetters } from '../../../kit/rules/seed.js';
import type { RoomVisitor } from './messages.js';
import { ROOM_MS } from './tuning.js';

/** A seed gives away the rolls to come, and a short one could be found from those so far. */
const SEED_LENGTH = 12;
/** Well within the players that a replay may name, so that no crowd can make a round unfit to store. */
const MAX_PLAYERS = 1000;

/** What a room plays, round after round. */
export interface RoomPlan {
  readonly game: Rules;
  readonly setup: unknown;
  readonly isPublic: boolean;
  /** Only a private room has these. */
  readonly seed?: string;
  readonly strength?: Strength;
}

export interface RoundPlayer extends Pick<RoomVisitor, 'player' | 'isBot'> {
  readonly seat: number;
  readonly since: number;
  /** Whether our own outage kept them from playing. The round then counts neither for nor against them. */
  isExcused: boolean;
  name: string;
}

export interface FinishedRound {
  /** Like no other round's, on any server. */
  readonly id: string;
  readonly replay: Replay;
  readonly isPublic: boolean;
  /** By the server stopping or an outage, and so through nobody's fault. */
  readonly cutShort: boolean;
  readonly players: readonly RoundPlayer[];
}

/** What a stored round is to one who played it. */
export interface RoundRecord {
  /** A few words, or none. */
  readonly standing: string;
  /** The id that a link to it holds. A guest has none. */
  readonly replay: string | null;
}

export interface RoundServices {
  /** The server's own, and never a visit's: a round outlasts any one of its players. */
  readonly clock: Clock;
  /** One that nobody can predict from the codes and seeds that they have seen. */
  random(): number;
  /** Lets a match be followed, until it is withdrawn. */
  offer(match: MatchView): { readonly id: string; readonly withdraw: Cancel };
  /** Stores a round. Answers for each player, in their order. */
  record(round: FinishedRound): Promise<readonly RoundRecord[]>;
}

interface Listener {
  /** A turn was played, the round ended, or it was stored. */
  changed(): void;
  failed(error: unknown): void;
}

/** One match of a room, from its first seat to its record. */
export class Round {
  readonly id: string;
  readonly withdraw: Cancel;
  /** When the turn began, in a game of turns. */
  turnFrom: number;
  private readonly match: Match;
  private readonly runner: Runner;
  private readonly seating: Seating;
  private readonly players: RoundPlayer[] = [];
  private readonly startedAt: number;
  private records: readonly RoundRecord[] | null = null;
  private ending: 'abandoned' | 'cut short' | null = null;
  private running = false;

  constructor(
    private readonly plan: RoomPlan,
    private readonly services: RoundServices,
    private readonly listener: Listener,
  ) {
    const { clock } = services;
    this.match = new Match(plan.game, plan.seed ?? pickLetters(services.random, SEED_LENGTH), plan.setup);
    this.seating = new Seating(this.match, clock, {
      strength: plan.strength,
      pacing: plan.isPublic,
      isLive: true,
      fail: listener.failed,
    });
    this.runner = this.seating.runner;
    ({ id: this.id, withdraw: this.withdraw } = services.offer(this.match));
    this.startedAt = this.turnFrom = clock.now();
    this.match.store.subscribe(({ outcome, steps }, before) => {
      if (steps === before.steps || (!outcome && !this.hasTurns)) return;
      this.turnFrom = clock.now();
      if (outcome) this.record();
      listener.changed();
    });
  }

  get isLive(): boolean {
    return this.match.store.getState().outcome === null;
  }

  get hasTurns(): boolean {
    return this.plan.game.pace.by === 'turn';
  }

  /** Whether a game of turns is waiting for a player whom our own outage has cut off. */
  get isInterrupted(): boolean {
    return this.hasTurns && this.players.some(({ isExcused }) => isExcused);
  }

  /** Null if there is no seat to be had in this round. */
  seat({ player, name, isBot }: RoomVisitor, keys: (step: number) => Command): RoundPlayer | null {
    if (this.players.length >= MAX_PLAYERS) return null;
    const place = this.seating.join(isBot ? { name, program: true } : { name });
    if (!place) return null;
    const source: Source = ({ store }, seat) => this.asKeys(keys(store.getState().steps), seat);
    if (!this.hasTurns) this.runner.setSource(place.seat, source);
    const seated = { ...place, player, name, isBot, isExcused: false };
    this.players.push(seated);
    return seated;
  }

  /** Bots take the seats that are left. */
  begin(): void {
    this.seating.begin();
  }

  setRunning(running: boolean): void {
    if (running === this.running) return;
    this.running = running;
    if (running) this.runner.start();
    else this.runner.stop();
  }

  unseat(seated: RoundPlayer, left?: Departure): void {
    if (!this.isLive) return;
    if (left) this.note([seated], { left });
    this.seating.leave(seated.seat);
  }

  rename(seated: RoundPlayer, name: string): void {
    if (!this.isLive || name === seated.name) return;
    seated.name = name;
    this.note([seated], { name });
  }

  /** A game of ticks goes on without the player, which cannot be made good. A game of turns waits, and loses nothing. */
  setReachable(seated: RoundPlayer, isReachable: boolean): void {
    if (!this.isLive || isReachable !== seated.isExcused || (isReachable && !this.hasTurns)) return;
    seated.isExcused = !isReachable;
    this.turnFrom = this.services.clock.now();
  }

  /** A move counts only in the position that it was meant for, so it is safe to send one twice. */
  playTurn({ seat }: RoundPlayer, { command, step }: { readonly command: Command; readonly step: number }): void {
    const isDue = step === this.match.store.getState().steps || command === this.plan.game.sharing?.leave;
    if (this.hasTurns && isDue) this.runner.send(seat, command);
  }

  isWaitingFor({ seat }: RoundPlayer): boolean {
    return this.hasTurns && this.isLive && this.match.awaits(seat);
  }

  scoreOf({ seat }: RoundPlayer): number | null {
    return this.plan.game.sharing?.scores(this.match.store.getState().snapshot)[seat] ?? null;
  }

  recordOf(seated: RoundPlayer): RoundRecord | null {
    return this.records && (this.records[this.players.indexOf(seated)] ?? { standing: '', replay: null });
  }

  /** Has everyone leave, which gives the log an ending like any other. */
  end(why: 'abandoned' | 'cut short'): void {
    this.setRunning(false);
    if (!this.isLive || this.ending) return;
    this.ending = why;
    const { game } = this.plan;
    if (why === 'cut short' && this.hasTurns && game.sharing) {
      this.note(this.players, { left: 'outage' });
      // All at once, so that nobody wins by being the last to go.
      this.match.play(...new Array<Command>(game.seats).fill(game.sharing.leave));
    }
    this.seating.clear();
    while (!this.hasTurns && this.runner.step() === true);
  }

  private note(meant: readonly RoundPlayer[], change: Partial<SeatedPlayer>): void {
    const isMeant = (player: SeatedPlayer) =>
      meant.some(({ seat, since }) => seat === player.seat && since === player.since);
    const { players } = this.match.store.getState();
    this.match.notePlayers(players.map((player) => (isMeant(player) ? { ...player, ...change } : player)));
  }

  /** Whatever a member sends, it can neither break the rules nor give a seat away. */
  private asKeys(command: Command, seat: number): Command {
    return !isSeatCommand(this.plan.game, command) && this.match.accepts(command, seat) ? command : PASS;
  }

  private record(): void {
    const { players, ending, services } = this;
    const isBrief = services.clock.now() - this.startedAt < ROOM_MS.tooShortToKeep;
    if (ending === 'abandoned' && isBrief && players.length < 2) return;
    const round = { replay: replayOf(this.match), isPublic: this.plan.isPublic, cutShort: ending === 'cut short' };
    const hear = (records: readonly RoundRecord[]) => {
      this.records = records;
      this.listener.changed();
    };
    services
      .record({ ...round, id: this.id, players })
      .then(hear)
      .catch(this.listener.failed);
  }
}
