import { createStore } from 'zustand/vanilla';
import type { MatchView } from '../../../core/match.js';
import type { PlayerRole } from '../../../ui/cabinet.js';
import { Board, type Square } from '../engine/board.js';
import { herded } from '../engine/move-rule.js';
import { RESTART, UNDO } from '../engine/puzzle/puzzle-engine.js';
import type { CatsSetup } from '../engine/setup.js';
import type { CatsSnapshot } from '../engine/snapshot.js';
import { parseTypedNumber } from '../engine/typed-number.js';
import { type Counsel, Counsellor } from './counsel.js';
import { EMPTY_HAND, type Hand } from './hand.js';

const MOST_TYPED = 6;

/** The dog's handler: turns what the player means into commands, or into a reason why not. It knows no keys. */
export class Handler {
  readonly hand = createStore<Hand>(() => EMPTY_HAND);
  readonly board: Board;
  readonly counsellor: Counsellor;

  /** A viewer's has no `player`, and is only read. */
  constructor(
    private readonly match: MatchView<CatsSetup, CatsSnapshot>,
    private readonly player: Pick<PlayerRole, 'send' | 'noteAid'> | null,
  ) {
    this.board = new Board(match.setup.size);
    this.counsellor = new Counsellor(this.snapshot.mode, match.setup);
  }

  /** Hears of anything that changes the picture. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const stops = [this.match.store, this.hand, this.counsellor.coach].map((store) => store.subscribe(listener));
    return () => {
      for (const stop of stops) stop();
    };
  };

  counsel(): Counsel | null {
    const { coaching, cursor } = this.hand.getState();
    return coaching && !herded(this.snapshot.cats) ? this.counsellor.counsel(this.snapshot, cursor) : null;
  }

  /** Takes a square's number, however it was given. */
  place(number: string): 'exit' | undefined {
    const typed = parseTypedNumber(number, this.snapshot);
    if (typed.kind === 'exit') return 'exit';
    if (typed.kind === 'refused') this.hand.setState({ typed: null, remark: typed.why });
    else this.play(typed.square, this.hand.getState().cursor === null ? null : typed.square);
  }

  /** Moves to the selected square, or starts a selection if there is none. */
  confirm(): 'selecting' | undefined {
    const selected = this.selected();
    if (selected !== null) return void this.place(String(selected));
    this.nudge(0, 0);
    return 'selecting';
  }

  select(cursor: Square): void {
    if (cursor !== this.hand.getState().cursor) this.hand.setState({ cursor, remark: null });
  }

  nudge(across: number, up: number): void {
    const { board } = this;
    const from =
      this.selected() ?? this.snapshot.dog ?? Math.ceil(board.last / 2) - (board.size % 2 ? 0 : board.size / 2);
    this.select(board.at(board.column(from) + across, board.row(from) + up) ?? from);
  }

  type(text: string | null): void {
    this.hand.setState({ typed: text?.slice(0, MOST_TYPED) ?? null, remark: null });
  }

  toggleCoach(): void {
    const coaching = !this.hand.getState().coaching;
    if (coaching) this.player?.noteAid('coach');
    this.hand.setState({ coaching, remark: null, ...(coaching && { cursor: null }) });
  }

  takeBack(turns: 'one' | 'all'): void {
    if (this.snapshot.turn === 0) return void this.hand.setState({ remark: 'You are already at the start.' });
    // The engine reports this only with a win, and the player should know at once.
    this.player?.noteAid('undo');
    this.play(turns === 'one' ? UNDO : RESTART, null);
  }

  private get snapshot(): CatsSnapshot {
    return this.match.store.getState().snapshot;
  }

  private selected(): Square | null {
    return this.counsel()?.selected ?? this.hand.getState().cursor;
  }

  /** A puzzle's hint lasts one move; the coach of a game of chance stays, and selects its next best square. */
  private play(command: number, cursor: Square | null): void {
    const coaching = this.hand.getState().coaching && !this.snapshot.puzzle;
    this.hand.setState({ typed: null, remark: null, coaching, cursor: coaching ? null : cursor });
    this.player?.send(command);
  }
}
