import { Random } from '../../../kit/rules/random.js';
import type { Command, Engine, Outcome } from '../../../kit/rules/rules.js';
import { Board, type Square } from './board.js';
import { Cat } from './cat.js';
import { type CatMove, herded } from './move-rule.js';
import type { CatsSetup, DiceMode } from './setup.js';
import { type CatsSnapshot, type PastTurn, TURNS_REMEMBERED } from './snapshot.js';

/** Classic and Clowder, which differ only in whether the cats on a square share a die. */
export class DiceEngine implements Engine<CatsSnapshot> {
  outcome: Outcome | null = null;
  private readonly board: Board;
  private readonly cats: readonly Cat[];
  private readonly history: PastTurn[] = [];
  private dog: Square | null = null;
  private moves: readonly CatMove[] = [];
  private turn = 0;

  constructor(
    private readonly mode: DiceMode,
    seed: string,
    private readonly setup: CatsSetup,
  ) {
    this.board = new Board(setup.size);
    const die = new Random(seed, 'cats');
    this.cats = deal(this.board, setup.cats, die).map((square) => new Cat(square, this.board, die));
  }

  accepts(command: Command): boolean {
    return this.legal().includes(command);
  }

  step([choice = 0]: readonly Command[]): void {
    this.history.push({ cats: this.squares(), dog: this.dog, choice });
    if (this.history.length > TURNS_REMEMBERED) this.history.shift();
    this.dog = choice;
    this.moves = this.mode === 'classic' ? this.cats.map((cat) => cat.move(choice)) : this.moveInGroups(choice);
    this.turn++;
    if (herded(this.squares())) this.outcome = { won: true, score: this.turn };
  }

  snapshot(): CatsSnapshot {
    return {
      mode: this.mode,
      size: this.board.size,
      cats: this.squares(),
      dog: this.dog,
      turn: this.turn,
      legal: this.legal(),
      moves: this.moves,
      history: [...this.history],
      puzzle: null,
    };
  }

  /** The first cat on each square rolls, and the rest follow it. */
  private moveInGroups(dog: Square): CatMove[] {
    const leaders = new Map<Square, CatMove>();
    return this.cats.map((cat) => {
      const move = leaders.get(cat.square) ?? cat.move(dog);
      leaders.set(move.from, move);
      cat.square = move.to;
      return move;
    });
  }

  private legal(): readonly Square[] {
    return this.outcome ? [] : this.board.reach(this.dog, this.setup.walk);
  }

  private squares(): Square[] {
    return this.cats.map((cat) => cat.square);
  }
}

/** A deal that is already won is dealt again. */
function deal(board: Board, count: number, random: Random): Square[] {
  for (;;) {
    const cats = Array.from({ length: count }, () => random.pick(board.squares));
    if (!herded(cats)) return cats;
  }
}
