import type { Clock } from '../../../../kit/rules/clock.js';
import { cancelAll } from '../../../../kit/rules/clock.js';
import type { MatchView } from '../../../../kit/rules/match.js';
import type { Aid } from '../../../../kit/rules/rules.js';
import type { PlayerRole } from '../../../../kit/ui/game-screens.js';
import { Board, type Square } from '../../engine/board.js';
import { herded } from '../../engine/move-rule.js';
import { RESTART, UNDO } from '../../engine/puzzle/puzzle-engine.js';
import type { CatsSetup } from '../../engine/setup.js';
import type { CatsSnapshot } from '../../engine/snapshot.js';
import { parseTypedNumber } from '../../engine/typed-number.js';
import { unrankWarning } from '../../engine/wording.js';
import { BoardController } from './board-controller.js';
import { CoachCache } from './coach-cache.js';
import { type Insight, insightOf, NO_INSIGHT } from './insight.js';

/** The controls of a game for one, with its coach and, in a puzzle, its pencil. */
export class CatsController extends BoardController {
  readonly coach: CoachCache;
  private seen: { readonly from: readonly unknown[]; readonly insight: Insight } | null = null;

  /** A viewer's has no `player`, and is only read. */
  constructor(
    private readonly match: MatchView<CatsSetup, CatsSnapshot>,
    private readonly player: Pick<PlayerRole, 'send' | 'noteAid'> | null,
    clock: Clock,
  ) {
    super(new Board(match.setup.size));
    this.coach = new CoachCache(this.snapshot.mode, match.setup, clock);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    const stops = [this.match.store, this.input, this.coach.news].map((store) => store.subscribe(listener));
    return cancelAll(stops);
  };

  insight(): Insight {
    const { snapshot } = this;
    if (herded(snapshot.cats)) return NO_INSIGHT;
    const input = this.input.getState();
    const advice = input.asked > 0 ? this.coach.advice(snapshot) : null;
    const from = [snapshot, input, advice];
    if (!this.seen?.from.every((part, index) => part === from[index])) {
      this.seen = { from, insight: insightOf(snapshot, input, advice, this.match.setup.walk) };
    }
    return this.seen.insight;
  }

  place(number: string): 'exit' | undefined {
    const { pencil } = this.input.getState();
    const typed = parseTypedNumber(number, this.shown);
    if (typed.kind === 'exit') return 'exit';
    if (pencil && this.shown.legal.length === 0) this.type(null);
    else if (typed.kind === 'refused') this.input.setState({ typed: null, remark: typed.why });
    else if (pencil) this.draw([...pencil, typed.square]);
    else this.play(typed.square, this.input.getState().cursor === null || this.snapshot.puzzle ? null : typed.square);
  }

  /** Pencils in the typed or selected move. With neither, it takes up the pencil, or puts away one that has drawn nothing. */
  pencil(): void {
    const { pencil, typed } = this.input.getState();
    if (Number(typed) > this.board.last) return;
    const square = typed || this.insight().selected;
    if (square !== null) {
      this.draw(pencil ?? []);
      this.place(String(square));
    } else if (pencil?.length) this.nudge(0, 0);
    else this.draw(pencil ? null : []);
  }

  /** Once the pencil has herded the cats, a click on them plays its line. */
  override click(square: Square): void {
    if (this.shown.cats.every((cat) => cat === square)) this.confirm();
    else super.click(square);
  }

  /** A move in pencil is free, and dice leave nothing certain to show unless the coach is on. */
  override tap(square: Square): void {
    const { pencil, asked } = this.input.getState();
    if (pencil || (!this.snapshot.puzzle && asked === 0)) this.click(square);
    else super.tap(square);
  }

  /** Sets the moves in pencil. Null puts it away. */
  private draw(pencil: readonly Square[] | null): void {
    this.input.setState({ pencil, typed: null, remark: null, cursor: null });
  }

  /** A pencilled line is played only if it wins, so that no slip of a key can spend turns. */
  override confirm(): 'selecting' | undefined {
    const { pencil } = this.input.getState();
    if (!pencil || !herded(this.shown.cats)) return super.confirm();
    for (const square of pencil) this.play(square, null);
  }

  /** Gives the next step of a puzzle's hint, or turns the coach of a game of dice on or off. */
  ask(key: string): void {
    const { puzzle } = this.snapshot;
    if (!this.mayUse('coach', puzzle ? 'A hint' : 'The coach', key)) return;
    const { asked } = this.input.getState();
    this.input.setState({ asked: puzzle ? asked + 1 : 1 - asked, remark: null, cursor: null, pencil: null });
  }

  /** With the pencil in hand it only rubs out, so a key pressed once too often costs no rank. */
  takeBack(turns: 'one' | 'all', key: string): void {
    const { pencil } = this.input.getState();
    if (pencil) this.draw(turns === 'one' ? pencil.slice(0, -1) : []);
    else if (this.snapshot.turn === 0) this.input.setState({ remark: 'You are already at the start.' });
    else if (this.mayUse('undo', turns === 'one' ? 'Undo' : 'Restart', key))
      this.play(turns === 'one' ? UNDO : RESTART, null);
  }

  protected override get selected(): Square | null {
    return this.insight().selected;
  }

  protected get origin(): Square {
    const { last, size } = this.board;
    return this.shown.dog ?? Math.ceil(last / 2) - (size % 2 ? 0 : size / 2);
  }

  private get snapshot(): CatsSnapshot {
    return this.match.store.getState().snapshot;
  }

  private get shown(): CatsSnapshot {
    return this.insight().sketch ?? this.snapshot;
  }

  /** A game that is still ranked gets a warning first. */
  private mayUse(aid: Aid, what: string, key: string): boolean {
    const warning = `${unrankWarning(what, this.snapshot)} Press ${key} again to go on.`;
    const agreed = this.match.store.getState().aids.length > 0 || this.isSure(warning);
    if (agreed) this.player?.noteAid(aid);
    return agreed;
  }

  /** A puzzle's hint lasts one move; the coach of a game of dice stays, and selects its next best square. */
  private play(command: number, cursor: Square | null): void {
    const asked = this.snapshot.puzzle ? 0 : this.input.getState().asked;
    this.input.setState({ typed: null, remark: null, pencil: null, asked, cursor: asked > 0 ? null : cursor });
    this.player?.send(command);
  }
}
