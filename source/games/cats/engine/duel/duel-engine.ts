import { Random } from '../../../../kit/rules/random.js';
import { type Command, type Engine, type Outcome, PASS } from '../../../../kit/rules/rules.js';
import type { Square } from '../board.js';
import { type CatMove, ROLLS, type Roll } from '../move-rule.js';
import {
  advanced,
  type DuelPosition,
  moverOf,
  movesAfter,
  OPENING,
  reachOf,
  rivalOf,
  SIDES,
  type Side,
  scoresOf,
  TURNS_ON_SHOW,
  winnerOf,
} from './rules.js';

/** Every other command but `PASS` is the square that the dog takes. */
export const RESIGN: Command = 255;

export interface DuelEnding {
  readonly winner: Side | 'neither';
  readonly resigned: readonly Side[];
}

export interface DuelSnapshot extends DuelPosition {
  /** As `rolls[turn][cat]`, the next turn first. */
  readonly rolls: readonly (readonly Roll[])[];
  /** The squares that the dog to move may take. None once the game is over. */
  readonly legal: readonly Square[];
  /** How each cat came to its square in the last turn. Null for one that was home already. */
  readonly moves: readonly (CatMove | null)[];
  readonly ending: DuelEnding | null;
}

export class DuelEngine implements Engine<DuelSnapshot> {
  private readonly dice: Random;
  private now: DuelSnapshot;

  constructor(seed: string) {
    this.dice = new Random(seed, 'duel dice');
    const rolls = Array.from({ length: TURNS_ON_SHOW }, () => this.roll());
    this.now = { ...OPENING, rolls, legal: reachOf(OPENING), moves: [], ending: null };
  }

  get toMove(): Side {
    return moverOf(this.now);
  }

  get outcome(): Outcome | null {
    const { ending } = this.now;
    if (!ending) return null;
    const scores = scoresOf(this.now);
    const results = SIDES.map((seat) => ({
      seat,
      since: 0,
      sitter: 'player' as const,
      score: scores[seat],
      place: ending.winner === rivalOf(seat) ? 2 : 1,
      won: ending.winner === seat,
      left: ending.resigned.includes(seat),
    }));
    return { won: ending.winner === 0, score: scores[0], results };
  }

  /** The seat to move may pass, so that the other can resign out of turn. If both pass, nothing happens. */
  accepts(command: Command, seat: number): boolean {
    return command === PASS || command === RESIGN || (seat === this.toMove && this.now.legal.includes(command));
  }

  step(commands: readonly Command[]): void {
    const resigned = SIDES.filter((side) => commands[side] === RESIGN);
    const dog = commands[this.toMove] ?? PASS;
    if (resigned.length > 0) {
      const winner = SIDES.find((side) => !resigned.includes(side)) ?? 'neither';
      this.now = { ...this.now, legal: [], ending: { winner, resigned } };
    } else if (dog !== PASS) this.walk(dog);
  }

  snapshot(): DuelSnapshot {
    return this.now;
  }

  private walk(dog: Square): void {
    const [rolls = [], ...later] = this.now.rolls;
    const moves = movesAfter(this.now, dog, rolls);
    const cats = this.now.cats.map((square, cat) => moves[cat]?.to ?? square);
    const position = advanced(this.now, dog, cats);
    const winner = winnerOf(position);
    this.now = {
      ...position,
      rolls: [...later, this.roll()],
      legal: winner === null ? reachOf(position) : [],
      moves,
      ending: winner === null ? null : { winner, resigned: [] },
    };
  }

  /** A cat that is home rolls too, so that a seed's rolls are the same however it is played. */
  private roll(): Roll[] {
    return OPENING.cats.map(() => this.dice.pick(ROLLS));
  }
}
