import { Random } from '../../../../kit/rules/random.js';
import type { Bot } from '../../../../kit/rules/rules.js';
import { finish, type Work } from '../../../../kit/rules/work.js';
import type { Square } from '../board.js';
import { ROLLS, type Roll } from '../move-rule.js';
import type { DuelSnapshot } from './duel-engine.js';
import {
  advanced,
  BOARD,
  catMove,
  type DuelPosition,
  moverOf,
  reachOf,
  type Side,
  stepsFromHome,
  winnerOf,
} from './rules.js';

/** What a cat is worth to a dog, by its steps from that dog's home. */
const WORTH = [6, 1, 0, -1, -6];
const WIN = 1000;

export interface Skill {
  /** How many turns it looks ahead, its own first. It can look no further than the rolls on show. */
  readonly depth: number;
  /** The share of turns on which it takes any square. */
  readonly slips: number;
}

type Rolls = DuelSnapshot['rolls'];

/** Plays a dog by negamax over the rolls on show. Of equally good squares it takes any. */
export class Searcher implements Bot<DuelSnapshot> {
  private readonly random: Random;
  /** Where a cat lands, or 0 until that is first asked. A search asks the same few questions thousands of times. */
  private readonly landings = new Uint8Array(2 * (BOARD.last + 1) * (BOARD.last + 1) * ROLLS.length);

  constructor(
    private readonly skill: Skill,
    seed: string,
  ) {
    this.random = new Random(seed, 'duel searcher');
  }

  choose(snapshot: DuelSnapshot): Square {
    return finish(this.think(snapshot));
  }

  *think(snapshot: DuelSnapshot): Work<Square> {
    const { legal } = snapshot;
    if (this.random.next() < this.skill.slips) return this.random.pick(legal);
    const rolls = snapshot.rolls.slice(0, this.skill.depth);
    const worths: number[] = [];
    for (const dog of legal) {
      worths.push(this.worthOfMove(snapshot, dog, rolls, -Infinity, Infinity));
      yield;
    }
    const most = Math.max(...worths);
    return this.random.pick(legal.filter((_, index) => worths[index] === most));
  }

  /** To the dog that makes it. Only worths between `floor` and `ceiling` are exact. */
  private worthOfMove(from: DuelPosition, dog: Square, rolls: Rolls, floor: number, ceiling: number): number {
    const [side, now = [], later] = [moverOf(from), rolls[0], rolls.slice(1)];
    const cats = now.map((roll, cat) => this.land(side, dog, from.cats[cat] ?? dog, roll));
    const position = advanced(from, dog, cats);
    const winner = winnerOf(position);
    // The sooner a win the better, and the later a loss.
    if (winner !== null) return winner === 'neither' ? 0 : (winner === side ? 1 : -1) * (WIN + later.length);
    if (later.length === 0) return cats.reduce((sum, cat) => sum + (WORTH[stepsFromHome(cat, side)] ?? 0), 0);
    let worth = ceiling;
    for (const reply of reachOf(position)) {
      worth = Math.min(worth, -this.worthOfMove(position, reply, later, -worth, -floor));
      if (worth <= floor) break;
    }
    return worth;
  }

  private land(side: Side, dog: Square, cat: Square, roll: Roll): Square {
    const index = ((side * (BOARD.last + 1) + dog) * (BOARD.last + 1) + cat) * ROLLS.length + roll - 1;
    this.landings[index] ||= catMove(side, dog, cat, roll)?.to ?? cat;
    return this.landings[index];
  }
}
