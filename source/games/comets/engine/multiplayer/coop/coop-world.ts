import type { Outcome, PlayerKind } from '../../../../../kit/rules/rules.js';
import { collide } from '../../arcade/collisions.js';
import { LIVES } from '../../arcade/tuning.js';
import { cometsInWave, Wave } from '../../arcade/wave.js';
import { resultOf, SharedWorld } from '../world.js';
import { Crewmate } from './crewmate.js';
import { COOP } from './tuning.js';

export class CoopWorld extends SharedWorld<Crewmate> {
  protected readonly round = null;
  /** Ships belong to a seat, so that leaving and sitting down again wins none back. */
  private readonly livesLeft: number[] = this.seats.map(() => COOP.lives);
  private ticksAllOut = 0;

  constructor(seed: string) {
    super(seed, COOP.seats);
  }

  get isOver(): boolean {
    return this.ticksAllOut > LIVES.epilogue;
  }

  settle(): void {
    const { players } = this;
    if (players.length === 0) return;
    this.raid(this.totalScore / players.length);
    collide(this);
    for (const player of players) player.awaitRescue(players);
    this.ticksAllOut = players.every(({ phase }) => phase === 'over') ? this.ticksAllOut + 1 : 0;
    if (this.ticksAllOut > 0) return;
    if (this.wave.age === -1) this.scaleWave();
    this.advanceWave();
  }

  override leave(seat: number): void {
    const player = this.seats[seat];
    if (player) this.livesLeft[seat] = player.scoreboard.lives;
    super.leave(seat);
  }

  /** As in Arcade, the waves always win. The score is the whole crew's. */
  outcome(): Outcome {
    const results = this.stints().map((stint) => resultOf(stint, 1, false));
    return { won: false, score: this.totalScore, detail: `wave ${this.wave.number}`, results };
  }

  protected newPlayer(seat: number, sitter: PlayerKind): Crewmate {
    return new Crewmate(seat, sitter, this, this.livesLeft[seat] ?? 0);
  }

  /** To the crew that is there as it sets off. */
  private scaleWave(): void {
    const { number, age } = this.wave;
    this.wave = new Wave(this.seed, number, cometsInWave(number) + COOP.cometsPerMate * (this.players.length - 1));
    this.wave.age = age;
  }
}
