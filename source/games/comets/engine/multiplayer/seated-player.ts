import type { Random } from '../../../../kit/rules/random.js';
import type { Sitter } from '../../../../kit/rules/rules.js';
import { Player } from '../arcade/player.js';
import type { Announce, Scoreboard } from '../arcade/scoreboard.js';
import type { Sky } from '../arcade/sky.js';
import type { LossCause } from '../snapshot.js';
import type { Beacon, Deed, SeatState } from './snapshot.js';

/** What a seated player knows of the world. */
export interface Surroundings extends Pick<Sky, 'tick' | 'announce' | 'threats'> {
  /** One stream for all, so that no seat has a luck of its own. */
  readonly spots: Random;
  note(deed: Deed): void;
}

/** A new ship takes the roomiest of this many random spots. */
export const SPAWN_SPOTS = 8;

/** One sitter, from sitting down to leaving. Their events name their seat. */
export abstract class SeatedPlayer extends Player {
  readonly since: number;
  feats = 0;
  losses = 0;

  constructor(
    readonly seat: number,
    readonly sitter: Sitter,
    private readonly world: Surroundings,
    Board: new (announce: Announce) => Scoreboard,
  ) {
    const announce: Announce = (event) => world.announce({ ...event, seat });
    super(new Board(announce), world.spots, () => world.threats(), announce);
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
