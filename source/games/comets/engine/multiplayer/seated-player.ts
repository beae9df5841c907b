import type { Random } from '../../../../kit/rules/random.js';
import type { PlayerKind } from '../../../../kit/rules/rules.js';
import { Player, type Space } from '../arcade/player.js';
import type { Announcer, Scoreboard } from '../arcade/scoreboard.js';
import type { Sky } from '../arcade/sky.js';
import type { Body, CometsEvent, LossCause } from '../snapshot.js';
import type { Beacon, Deed, SeatState } from './snapshot.js';

/** What a seated player knows of the world. */
export interface Surroundings extends Pick<Sky, 'tick' | 'announce' | 'threats'> {
  /** One stream for all, so that no seat has a luck of its own. */
  readonly spots: Random;
  note(deed: Deed): void;
}

/** A new ship takes the roomiest of this many random spots. */
export const SPAWN_SPOTS = 8;

/** The world as one seat has it: its events name the seat. */
class SeatSpace implements Space {
  constructor(
    private readonly world: Space,
    private readonly seat: number,
  ) {}

  announce(event: CometsEvent): void {
    this.world.announce({ ...event, seat: this.seat });
  }

  threats(): readonly Body[] {
    return this.world.threats();
  }
}

/** One sitter, from sitting down to leaving. */
export abstract class SeatedPlayer extends Player {
  readonly since: number;
  feats = 0;
  losses = 0;

  constructor(
    readonly seat: number,
    readonly sitter: PlayerKind,
    private readonly world: Surroundings,
    Board: new (announcer: Announcer) => Scoreboard,
  ) {
    const clearance = new SeatSpace(world, seat);
    super(new Board(clearance), world.spots, clearance);
    this.since = world.tick - 1;
  }

  /** What their result would say now. */
  abstract get score(): number;

  get beacon(): Beacon | null {
    return null;
  }

  get seatState(): SeatState {
    const { seat, sitter, since, score, shots, state: player, feats, losses, beacon } = this;
    return { seat, sitter, since, score, ship: this.ship?.state ?? null, shots, player, feats, losses, beacon };
  }

  /** Puts the first ship on the field. */
  arrive(): void {
    this.spawn();
    this.note('joined');
  }

  override loseShip(cause: LossCause, by?: SeatedPlayer, points = 0): void {
    this.losses++;
    this.note(cause, by, points);
    super.loseShip(cause);
  }

  protected abstract spawn(): void;

  protected note(what: Deed['what'], by?: SeatedPlayer, points = 0): void {
    const { world, seat, vessel } = this;
    world.note({ tick: world.tick, what, seat, by: by?.seat ?? null, points, at: { x: vessel.x, y: vessel.y } });
  }
}
