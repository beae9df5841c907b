import type { Command, Engine, Outcome } from '../../../../core/game.js';
import { Board, type Square } from '../board.js';
import { type CatMove, herded } from '../move-rule.js';
import type { CatsSetup } from '../setup.js';
import type { CatsSnapshot, PastTurn, Position } from '../snapshot.js';
import type { Puzzle } from './generate.js';
import { puzzleMoves } from './search.js';

// A log only grows, so taking a move back is a command too. These lie above every square.
export const UNDO: Command = 254;
export const RESTART: Command = 255;

export class PuzzleEngine implements Engine<CatsSnapshot> {
  outcome: Outcome | null = null;
  private readonly board: Board;
  private history: readonly PastTurn[] = [];
  private position: Position;
  private moves: readonly CatMove[] = [];
  private undone = false;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly setup: CatsSetup,
  ) {
    this.board = new Board(setup.size);
    this.position = { cats: puzzle.cats, dog: null };
  }

  accepts(command: Command): boolean {
    return command === UNDO || command === RESTART ? this.history.length > 0 : this.legal().includes(command);
  }

  step([command = 0]: readonly Command[]): void {
    if (command === UNDO) this.backTo(this.history.length - 1);
    else if (command === RESTART) this.backTo(0);
    else this.place(command);
  }

  snapshot(): CatsSnapshot {
    const { rolls, line, grade, lesson } = this.puzzle;
    const turn = this.history.length;
    return {
      mode: 'puzzle',
      size: this.board.size,
      ...this.position,
      turn,
      legal: this.legal(),
      moves: this.moves,
      history: this.history,
      puzzle: { rolls: rolls.slice(turn), spent: rolls.slice(0, turn), par: line.length, grade, lesson },
    };
  }

  private place(dog: Square): void {
    this.moves = puzzleMoves(this.board, this.position.cats, dog, this.puzzle.rolls[this.history.length] ?? []);
    this.history = [...this.history, { ...this.position, choice: dog }];
    this.position = { cats: this.moves.map(({ to }) => to), dog };
    if (!herded(this.position.cats)) return;
    const score = this.history.length - this.puzzle.line.length;
    this.outcome = { won: true, score, aids: this.undone ? ['undo'] : [] };
  }

  private backTo(turn: number): void {
    const { cats, dog } = this.history[turn] ?? this.position;
    this.position = { cats, dog };
    this.history = this.history.slice(0, turn);
    this.moves = [];
    this.undone = true;
  }

  private legal(): readonly Square[] {
    const over = this.outcome || this.history.length === this.puzzle.rolls.length;
    return over ? [] : this.board.reach(this.position.dog, this.setup.walk);
  }
}
