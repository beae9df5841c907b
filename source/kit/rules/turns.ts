import { Random } from './random.js';
import { type Command, type Engine, type Outcome, PASS } from './rules.js';

export type Side = 0 | 1;
export const SIDES: readonly [Side, Side] = [0, 1];
export const rivalOf = (side: Side): Side => (side === 0 ? 1 : 0);

/** Every other command but `PASS` is a move. */
export const RESIGN: Command = 255;

/** The rules of a game for two who take turns. A position is plain data, and is never changed in place. */
export interface TurnRules<Position> {
  /** Names the stream of chance, so that one seed gives each game different rolls. Replays depend on it. */
  readonly dice?: string;
  start(dice: Random): Position;
  /** The moves that are open to the side to move: numbers from 1 to 254. With none, the game is a draw. */
  legal(position: Position, side: Side): readonly Command[];
  play(position: Position, move: Command, side: Side, dice: Random): Position;
  /** Null while the game goes on. */
  winner(position: Position): Side | 'neither' | null;
  /** Without this, the winner scores 1. */
  scores?(position: Position): readonly [number, number];
}

interface TurnEnding {
  readonly winner: Side | 'neither';
  readonly resigned: readonly Side[];
}

export interface TurnState {
  /** Turns played, by both sides. The first side moves when it is even. */
  readonly turn: number;
  /** None once the game is over. */
  readonly legal: readonly Command[];
  readonly ending: TurnEnding | null;
}

export const moverOf = ({ turn }: Pick<TurnState, 'turn'>): Side => (turn % 2 === 0 ? 0 : 1);

/** The snapshot of a position that has been reached after so many turns. */
export function turnState<Position>(
  rules: TurnRules<Position>,
  position: Position,
  turn: number,
): Position & TurnState {
  const decided = rules.winner(position);
  const legal = decided === null ? rules.legal(position, moverOf({ turn })) : [];
  const winner = decided ?? (legal.length === 0 ? 'neither' : null);
  return { ...position, turn, legal, ending: winner === null ? null : { winner, resigned: [] } };
}

export function turnScores<Position>(rules: TurnRules<Position>, now: Position & TurnState): readonly [number, number] {
  return rules.scores?.(now) ?? [Number(now.ending?.winner === 0), Number(now.ending?.winner === 1)];
}

/** Makes a mode's `start` from its rules. The engine sees to whose turn it is, passing, resigning and the results. */
export function turnEngine<Position>(rules: TurnRules<Position>): (seed: string) => Engine<Position & TurnState> {
  // Declared here, because an engine that held `rules` in a field could not be copied.
  class TurnEngine implements Engine<Position & TurnState> {
    private now: Position & TurnState;

    constructor(private readonly dice: Random) {
      this.now = turnState(rules, rules.start(dice), 0);
    }

    get toMove(): Side {
      return moverOf(this.now);
    }

    get outcome(): Outcome | null {
      const { ending } = this.now;
      if (!ending) return null;
      const scores = turnScores(rules, this.now);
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
      const move = commands[this.toMove] ?? PASS;
      if (resigned.length > 0) {
        const winner = SIDES.find((side) => !resigned.includes(side)) ?? 'neither';
        this.now = { ...this.now, legal: [], ending: { winner, resigned } };
      } else if (move !== PASS) {
        this.now = turnState(rules, rules.play(this.now, move, this.toMove, this.dice), this.now.turn + 1);
      }
    }

    snapshot(): Position & TurnState {
      return this.now;
    }
  }
  return (seed) => new TurnEngine(new Random(seed, rules.dice ?? 'dice'));
}
