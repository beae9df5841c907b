import { tickMode } from '../../../source/kit/game/simple-modes.js';
import { Random } from '../../../source/kit/rules/random.js';
import type { Command, Engine, Outcome } from '../../../source/kit/rules/rules.js';

export const FIELD = { columns: 30, rows: 10 };
export const KEYS = { up: 1, down: 2, left: 3, right: 4 };

type Cell = readonly [column: number, row: number];
const STEPS: Record<Command, Cell> = { 1: [0, -1], 2: [0, 1], 3: [-1, 0], 4: [1, 0] };
const isSame = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];

export interface Field {
  readonly head: Cell;
  readonly tail: readonly Cell[];
  readonly apple: Cell;
  readonly score: number;
}

class Snake implements Engine<Field> {
  outcome: Outcome | null = null;
  private field: Field = { head: [2, 5], tail: [[1, 5]], apple: [6, 5], score: 0 };
  private heading: Cell = [1, 0];

  constructor(private readonly random: Random) {}

  accepts(command: Command): boolean {
    return command <= KEYS.right;
  }

  step([command = 0]: readonly Command[]): void {
    const { head, tail, apple, score } = this.field;
    this.heading = STEPS[command] ?? this.heading;
    const next: Cell = [head[0] + this.heading[0], head[1] + this.heading[1]];
    const isInside = next[0] >= 0 && next[0] < FIELD.columns && next[1] >= 0 && next[1] < FIELD.rows;
    if (!isInside || tail.some((cell) => isSame(cell, next))) this.outcome = { won: false, score };
    else if (!isSame(next, apple)) this.field = { head: next, tail: [head, ...tail.slice(0, -1)], apple, score };
    else this.field = { head: next, tail: [head, ...tail], apple: this.anyCell(), score: score + 1 };
  }

  snapshot(): Field {
    return this.field;
  }

  private anyCell(): Cell {
    return [Math.floor(this.random.next() * FIELD.columns), Math.floor(this.random.next() * FIELD.rows)];
  }
}

export const classic = tickMode({
  id: 'snake/classic',
  title: 'Snake',
  perSecond: 10,
  keys: KEYS,
  start: (seed) => new Snake(new Random(seed, 'apples')),
});
