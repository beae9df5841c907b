import type { PlayerKind } from '../../../../../kit/rules/rules.js';
import { ArcadeShip } from '../../arcade/arcade-ship.js';
import { Scoreboard } from '../../arcade/scoreboard.js';
import { FIELD, RESPAWN } from '../../arcade/tuning.js';
import { distance } from '../../field.js';
import { SeatedPlayer, SPAWN_SPOTS, type Surroundings } from '../seated-player.js';
import type { Beacon } from '../snapshot.js';
import { RESCUE } from './tuning.js';

interface Crew extends Surroundings {
  readonly totalScore: number;
}

export class Crewmate extends SeatedPlayer {
  private readonly scoreBefore: number;
  private rescueTicks = 0;

  constructor(
    seat: number,
    sitter: PlayerKind,
    private readonly crew: Crew,
    lives: number,
  ) {
    super(seat, sitter, crew, Scoreboard);
    this.scoreBefore = crew.totalScore;
    this.scoreboard.lives = lives;
  }

  get score(): number {
    return this.crew.totalScore - this.scoreBefore;
  }

  /** It stands where the last ship was lost. */
  override get beacon(): Beacon | null {
    if (this.phase !== 'over') return null;
    const { x, y } = this.vessel;
    return { x, y, radius: RESCUE.radius, progress: this.rescueTicks / RESCUE.ticks };
  }

  /** A tick of being out. A team-mate who has been at the beacon for long enough gives one ship back. */
  awaitRescue(mates: readonly Crewmate[]): void {
    const { beacon } = this;
    const rescuer = beacon && mates.find(({ ship }) => ship && distance(FIELD, ship, beacon) < beacon.radius);
    if (!rescuer || ++this.rescueTicks < RESCUE.ticks) return;
    this.rescueTicks = 0;
    this.scoreboard.lives = 1;
    rescuer.feats++;
    this.note('revived', rescuer);
    this.launch(new ArcadeShip(beacon), RESPAWN.safeTicks);
  }

  protected override respawn(): void {
    this.spawn();
  }

  protected spawn(): void {
    const ship = new ArcadeShip(this.roomiestOf(SPAWN_SPOTS));
    if (this.scoreboard.lives > 0) {
      this.launch(ship, RESPAWN.safeTicks);
    } else {
      this.vessel = ship;
      this.phase = 'over';
    }
  }
}
