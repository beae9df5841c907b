import type { Command, Engine, Outcome } from '../../../../kit/rules/rules.js';
import type { Square } from '../board.js';
import { type CatMove, herded } from '../move-rule.js';
import { type CatsSnapshot, type PastTurn, type Position, TURNS_REMEMBERED } from '../snapshot.js';
import type { DealtSetup } from './dealing/deal.js';
import { type Puzzle, yardOf } from './puzzle.js';
import { lessonOf } from './puzzle-setup.js';
import type { Yard } from './things.js';
import { parseCode } from './written/code.js';

// A log only grows, so taking a move back is a command too. These lie above every square.
export const UNDO: Command = 254;
export const RESTART: Command = 255;

export class PuzzleEngine implements Engine<CatsSnapshot> {
  outcome: Outcome | null = null;
  private readonly puzzle: Puzzle;
  private readonly yard: Yard;
  private history: readonly PastTurn[] = [];
  private position: Position;
  private moves: readonly CatMove[] = [];
  private trail: readonly boolean[] = [];
  private undone = false;

  constructor(private readonly setup: DealtSetup) {
    this.puzzle = parseCode(setup.deal);
    this.yard = yardOf(this.puzzle);
    this.position = { cats: this.puzzle.cats, dog: null };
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
    const { rolls, things, size } = this.puzzle;
    const { par, grade } = this.setup;
    const turn = this.history.length;
    return {
      mode: 'puzzle',
      size,
      ...this.position,
      turn,
      legal: this.legal(),
      moves: this.moves,
      history: this.history,
      puzzle: {
        rolls: rolls.slice(turn),
        spent: rolls.slice(0, turn),
        things,
        par,
        grade,
        lesson: lessonOf(this.setup),
        trail: this.trail,
      },
    };
  }

  private place(dog: Square): void {
    this.moves = this.yard.moves(this.position.cats, dog, this.puzzle.rolls[this.history.length] ?? []);
    this.history = [...this.history, { ...this.position, choice: dog }];
    this.trail = [...this.trail, true].slice(-TURNS_REMEMBERED);
    this.position = { cats: this.moves.map(({ to }) => to), dog };
    if (!herded(this.position.cats)) return;
    const score = Math.max(0, this.history.length - this.setup.par);
    this.outcome = { won: true, score, aids: this.undone ? ['undo'] : [] };
  }

  private backTo(turn: number): void {
    const { cats, dog } = this.history[turn] ?? this.position;
    this.position = { cats, dog };
    for (let back = this.history.length; back > turn; back--)
      this.trail = this.trail.with(this.trail.lastIndexOf(true), false);
    this.history = this.history.slice(0, turn);
    this.moves = [];
    this.undone = true;
  }

  private legal(): readonly Square[] {
    const over = this.outcome || this.history.length === this.puzzle.rolls.length;
    return over ? [] : this.yard.board.reach(this.position.dog, this.setup.walk);
  }
}
