import { Random } from '../../../../kit/rules/random.js';
import type { Outcome, PlayerKind, SeatResult } from '../../../../kit/rules/rules.js';
import { Sky } from '../arcade/sky.js';
import { FIELD } from '../arcade/tuning.js';
import type { Body } from '../snapshot.js';
import { cometState } from '../states.js';
import type { SeatedPlayer } from './seated-player.js';
import { type Deed, NOBODY, type Round, type SharedSnapshot } from './snapshot.js';

/** One sitter's time in a seat. */
export interface Stint extends Pick<SeatResult, 'seat' | 'since' | 'sitter' | 'score'> {
  /** The tick at which they left, or null if they are still there. */
  readonly leftAt: number | null;
}

const DEEDS_KEPT = 6;

/** A sky with seats, which may be taken and left at any tick. */
export abstract class SharedWorld<Seated extends SeatedPlayer = SeatedPlayer> extends Sky {
  readonly seats: (Seated | null)[];
  players: readonly Seated[] = [];
  readonly spots = new Random(this.seed, 'spots');
  private readonly ties = new Random(this.seed, 'ties');
  private readonly departed: Stint[] = [];
  private departedScore = 0;
  private deeds: readonly Deed[] = [];

  constructor(seed: string, seats: number) {
    super(seed);
    this.seats = Array.from({ length: seats }, () => null);
  }

  abstract get isOver(): boolean;
  protected abstract get round(): Round | null;
  /** The rest of a tick, once every ship has steered, fired and moved. */
  abstract settle(): void;
  abstract outcome(): Outcome;
  protected abstract newPlayer(seat: number, sitter: PlayerKind): Seated;

  get totalScore(): number {
    return this.players.reduce((sum, { scoreboard }) => sum + scoreboard.score, this.departedScore);
  }

  override threats(): Body[] {
    return [...super.threats(), ...this.ships, ...this.players.flatMap(({ shots }) => shots)];
  }

  /** Whoever comes first wins a tie, so that is drawn afresh for each tick. */
  inRandomTurn<Item>(items: readonly Item[]): Item[] {
    const first = this.ties.below(items.length);
    return items.slice(first).concat(items.slice(0, first));
  }

  sit(seat: number, sitter: PlayerKind): void {
    this.leave(seat);
    const player = this.newPlayer(seat, sitter);
    player.arrive();
    this.seats[seat] = player;
    this.players = [...this.players, player];
  }

  leave(seat: number): void {
    const player = this.seats[seat];
    if (!player) return;
    this.departed.push(stintOf(player, this.tick));
    this.departedScore += player.scoreboard.score;
    this.seats[seat] = null;
    this.players = this.players.filter((each) => each !== player);
    // Otherwise the seat's next player would be shown under their name.
    this.deeds = this.deeds.filter((deed) => deed.seat !== seat && deed.by !== seat);
  }

  note(deed: Deed): void {
    this.deeds = [...this.deeds, deed].slice(-DEEDS_KEPT);
  }

  snapshot(): SharedSnapshot {
    const seats = this.seats.map((player) => player?.seatState ?? null);
    const [first] = seats;
    return {
      field: FIELD,
      tick: this.tick,
      ship: first?.ship ?? null,
      shots: first?.shots ?? [],
      comets: this.swarm.comets.map(cometState),
      events: this.events,
      arcade: this.arcadeState(first?.player ?? NOBODY),
      seats,
      deeds: this.deeds,
      round: this.round,
      totalScore: this.totalScore,
    };
  }

  /** Of everyone who ever sat, by seat and then by time. */
  protected stints(): Stint[] {
    const all = [...this.departed, ...this.players.map((player) => stintOf(player, null))];
    return all.sort((a, b) => a.seat - b.seat || a.since - b.since);
  }
}

function stintOf({ seat, since, sitter, score }: SeatedPlayer, leftAt: number | null): Stint {
  return { seat, since, sitter, score, leftAt };
}

export function resultOf({ seat, since, sitter, score, leftAt }: Stint, place: number, won: boolean): SeatResult {
  return { seat, since, sitter, score, place, won, left: leftAt !== null };
}
