import { cancelAll } from '../../../../kit/rules/clock.js';
import type { MatchView } from '../../../../kit/rules/match.js';
import type { PlayerRole } from '../../../../kit/ui/game-screens.js';
import type { Square } from '../../engine/board.js';
import type { DuelSetup } from '../../engine/duel/duel.js';
import { type DuelSnapshot, RESIGN } from '../../engine/duel/duel-engine.js';
import { BOARD, moverOf } from '../../engine/duel/rules.js';
import { objectionTo } from '../../engine/duel/wording.js';
import { BoardController } from '../play/board-controller.js';
import { NO_INPUT } from '../play/input-state.js';

type DuelMatch = MatchView<DuelSetup, DuelSnapshot>;

export class DuelController extends BoardController {
  /** A viewer's has no `player`, and is only read. */
  constructor(
    private readonly match: DuelMatch,
    private readonly player: Pick<PlayerRole, 'send' | 'seats' | 'setRunning'> | null,
  ) {
    super(BOARD);
  }

  /** What was said of one turn is not left standing in the next. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const stops = [
      this.input.subscribe(listener),
      this.match.store.subscribe(() => this.input.setState({ remark: null })),
    ];
    return cancelAll(stops);
  };

  place(number: string): 'exit' | undefined {
    const { snapshot } = this;
    const square = Number(number);
    // In a room, a slip of the finger must not leave the game.
    if (square > BOARD.last && this.player?.setRunning) return 'exit';
    const remark = this.isOwnTurn ? objectionTo(square, snapshot) : 'Wait for your turn.';
    this.input.setState(remark ? { typed: null, remark } : NO_INPUT);
    if (!remark) this.player?.send(square, moverOf(snapshot));
  }

  /** The selection keeps within a step of the dog, so that it cannot be lost on the board. */
  override nudge(across: number, up: number): void {
    const isNear = (square: Square | null): square is Square =>
      square !== null && BOARD.distance(square, this.dog) <= 1;
    const from = isNear(this.selected) ? this.selected : this.dog;
    super.nudge(across, up, from);
    if (!isNear(this.selected)) this.select(from);
  }

  resign(key: string): void {
    if (this.isSure(`Press ${key} again to resign.`)) this.player?.send(RESIGN, this.seat);
  }

  /** Whether a new game may take this one's place. One that is well under way gets a warning first. */
  mayAbandon(key: string): boolean {
    const { turn, ending } = this.snapshot;
    return turn <= 2 || ending !== null || this.isSure(`That starts a new game. Press ${key} again.`);
  }

  private get snapshot(): DuelSnapshot {
    return this.match.store.getState().snapshot;
  }

  private get isOwnTurn(): boolean {
    return this.player?.seats.includes(moverOf(this.snapshot)) ?? false;
  }

  /** Of two at one keyboard, the one to move. */
  private get seat(): number {
    return this.isOwnTurn ? moverOf(this.snapshot) : (this.player?.seats[0] ?? 0);
  }

  private get dog(): Square {
    return this.snapshot.dogs[this.seat === 0 ? 0 : 1];
  }

  /** The dog's own square, or on the first turn the one that leads out of the home. */
  protected get origin(): Square {
    const { dog, snapshot } = this;
    const mustMove = this.isOwnTurn && !snapshot.legal.includes(dog);
    return (mustMove && snapshot.legal.find((square) => BOARD.sharesSide(square, dog))) || dog;
  }
}
