import type { Outcome, PlayerKind, SeatResult } from '../../../../../kit/rules/rules.js';
import { Wave } from '../../arcade/wave.js';
import type { Round } from '../snapshot.js';
import { resultOf, SharedWorld, type Stint } from '../world.js';
import { Fighter } from './fighter.js';
import { settleKills } from './kills.js';
import { MELEE, MELEE_POINTS, SHOWERS } from './tuning.js';

export class MeleeWorld extends SharedWorld<Fighter> {
  /** As the last tick left it, so that the order of this one's kills cannot move the bounty. */
  leader: Fighter | null = null;
  private showers = 0;

  constructor(seed: string) {
    super(seed, MELEE.seats);
    this.wave = this.nextShower();
  }

  get isOver(): boolean {
    return this.tick >= MELEE.roundTicks;
  }

  protected get round(): Round {
    return { ticksLeft: MELEE.roundTicks - this.tick, leader: this.leader?.seat ?? null };
  }

  settle(): void {
    settleKills(this);
    if (this.wave.allArrived && this.swarm.comets.length <= SHOWERS.whenLeft) this.wave = this.nextShower();
    this.wave.step(this.swarm, this.ships);
    this.leader = leaderOf(this.players);
  }

  override leave(seat: number): void {
    if (this.leader?.seat === seat) this.leader = null;
    super.leave(seat);
  }

  /** If the first seat changed hands, the outcome speaks for the last to have it. */
  outcome(): Outcome {
    const results = this.results();
    const first = results.findLast(({ seat }) => seat === 0);
    return { won: first?.won ?? false, score: first?.score ?? null, results };
  }

  /** By score, except that whoever left before the last tick comes behind all who did not. A leaver never wins. */
  private results(): SeatResult[] {
    const quit = ({ leftAt }: Stint) => (leftAt !== null && leftAt < this.tick ? 1 : 0);
    const behind = (a: Stint, b: Stint) => quit(a) - quit(b) || b.score - a.score;
    let place = 1;
    return this.stints()
      .sort(behind)
      .map((stint, index, all) => {
        if (behind(stint, all[index - 1] ?? stint) > 0) place = index + 1;
        return resultOf(stint, place, place === 1 && stint.leftAt === null && stint.score > 0);
      })
      .sort((a, b) => a.seat - b.seat || a.since - b.since);
  }

  protected newPlayer(seat: number, sitter: PlayerKind): Fighter {
    return new Fighter(seat, sitter, this);
  }

  /** Each is a small first wave, so the comets never speed up. It needs no warning, so it sets off at once. */
  private nextShower(): Wave {
    const shower = new Wave(`${this.seed} shower ${++this.showers}`, 1, SHOWERS.comets);
    shower.age = -1;
    return shower;
  }
}

/** Whoever is ahead of a rival, and alone there. */
function leaderOf(fighters: readonly Fighter[]): Fighter | null {
  if (fighters.length < 2) return null;
  const best = fighters.reduce((best, each) => (each.score > best.score ? each : best));
  const isAlone = fighters.every((each) => each === best || each.score < best.score);
  return isAlone && best.score >= MELEE_POINTS.rival ? best : null;
}
