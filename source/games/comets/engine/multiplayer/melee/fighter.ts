import type { Command, PlayerKind } from '../../../../../kit/rules/rules.js';
import { ARCADE_HULL, ArcadeShip } from '../../arcade/arcade-ship.js';
import { Scoreboard } from '../../arcade/scoreboard.js';
import { SeatedPlayer, SPAWN_SPOTS, type Surroundings } from '../seated-player.js';
import { MELEE, MELEE_PHYSICS, MELEE_POINTS } from './tuning.js';

const HULL = { ...ARCADE_HULL, physics: MELEE_PHYSICS };

/** No multiplier, and no end of ships. */
class Tally extends Scoreboard {
  override lives = 1;

  override get multiplier(): number {
    return 1;
  }

  override get multiplierProgress(): number {
    return 0;
  }

  override award(): number {
    this.score += MELEE_POINTS.comet;
    return MELEE_POINTS.comet;
  }

  override loseLife(): void {}
}

export class Fighter extends SeatedPlayer {
  constructor(seat: number, sitter: PlayerKind, world: Surroundings) {
    super(seat, sitter, world, Tally);
  }

  get score(): number {
    return this.scoreboard.score;
  }

  /** The ship, if it is on the field and can be harmed. */
  get exposed(): ArcadeShip | null {
    const { ship } = this;
    return ship?.safeTicks === 0 ? ship : null;
  }

  override shoot(keys: Command, hasTargets: boolean): boolean {
    const fired = super.shoot(keys, hasTargets);
    if (fired) this.vessel.safeTicks = 0;
    return fired;
  }

  protected override respawn(): void {
    if (this.phaseTicks >= MELEE.respawnDelay) this.spawn();
  }

  protected spawn(): void {
    this.launch(new ArcadeShip(this.roomiestOf(SPAWN_SPOTS), HULL), MELEE.safeTicks);
  }
}
