import type { SharedIo } from '../../../kit/game/plain.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { DuelSetup } from '../engine/duel/duel.js';
import { type DuelSnapshot, RESIGN } from '../engine/duel/duel-engine.js';
import { BOARD, moverOf, SIDES } from '../engine/duel/rules.js';
import { endingInWords, LOST, MARKS, objectionTo, playerOf } from '../engine/duel/wording.js';
import { parseTypedNumber } from '../engine/typed-number.js';
import { EXITING, WON } from '../engine/wording.js';
import { comingRolls, foretold, HELP, lastTurn, position, prompt } from './duel-telling.js';
import { numberIn, triedIn } from './telling.js';

const QUIT = ['quit', 'exit'];
/** These are heard on the rival's turn too. Any other line keeps until the player's own. */
const URGENT = [...QUIT, 'resign'];

/** A duel in sentences. The rival may move or resign at any time, so `lines` may be left with a read under way. */
export class PlainDuel {
  private readonly lines: AsyncIterator<string>;
  private reading: Promise<void> | null = null;
  /** Read and not yet answered. Null is the end of input. */
  private line: string | null | undefined;
  private atPrompt = false;
  /** The turn that was last answered. In a room on another server, the match takes a moment to show it. */
  private answered: number | null = null;
  private wake = () => {};

  constructor(
    private readonly match: MatchView<DuelSetup, DuelSnapshot>,
    private readonly io: SharedIo,
  ) {
    this.lines = io.lines[Symbol.asyncIterator]();
  }

  async play(): Promise<void> {
    const { match, io } = this;
    this.say([`${match.game.title}.`, ...HELP, '', ...this.players(), ...position(this.now), ...this.whatIsNext()]);
    const wake = () => this.wake();
    io.stop.addEventListener('abort', wake);
    const unsubscribe = match.store.subscribe(({ snapshot }, before) => {
      const turns = snapshot.turn - before.snapshot.turn;
      // After a lost link, several turns come at once.
      if (turns > 0) this.say([...lastTurn(snapshot), ...(turns > 1 ? position(snapshot) : []), ...this.whatIsNext()]);
      wake();
    });
    try {
      this.say((await this.converse()) === 'exit' ? [EXITING] : this.result());
    } finally {
      unsubscribe();
      io.stop.removeEventListener('abort', wake);
    }
  }

  private async converse(): Promise<'exit' | 'over'> {
    while (!this.now.ending) {
      if (this.io.stop.aborted) return 'exit';
      const { line, isOwnTurn } = this;
      if (isOwnTurn && !this.atPrompt) this.io.write(prompt(this.now));
      this.atPrompt = isOwnTurn;
      if (line === undefined || !(isOwnTurn || URGENT.includes(line ?? ''))) await this.news();
      else {
        this.line = undefined;
        const reply = line === null ? 'exit' : this.answer(line);
        if (reply === 'exit') return reply;
        this.say(reply);
      }
    }
    return 'over';
  }

  /** Waits for a line, if none is in hand, or for anything to happen in the match. */
  private news(): Promise<void> {
    if (this.line === undefined) {
      this.reading ??= this.lines.next().then(({ done, value }) => {
        this.reading = null;
        this.line = done ? null : value.trim().toLowerCase();
      });
    }
    return new Promise((resolve, reject) => {
      this.wake = resolve;
      this.reading?.then(resolve, reject);
    });
  }

  private answer(line: string): readonly string[] | 'exit' {
    const { now, io } = this;
    if (QUIT.includes(line)) {
      io.giveUp();
      return 'exit';
    }
    if (line === 'help' || line === '?') return HELP;
    if (line === 'board') return [...this.players(), ...position(now), ...comingRolls(now)];
    if (line === 'resign') return this.send(RESIGN, this.isOwnTurn ? moverOf(now) : io.seats[0]);
    const tried = triedIn(line);
    const typed = parseTypedNumber(numberIn(tried ?? line, BOARD.size), { size: BOARD.size, legal: BOARD.squares });
    if (typed.kind === 'refused') return [`${typed.why} Type help for the rules.`];
    if (typed.kind === 'exit') return tried === undefined ? 'exit' : ['There is no such square.'];
    const objection = objectionTo(typed.square, now);
    if (objection) return [objection];
    return tried === undefined ? this.send(typed.square, moverOf(now)) : foretold(now, typed.square);
  }

  /** The match tells what comes of it. */
  private send(command: number, seat: number | undefined): [] {
    this.answered = this.now.turn;
    this.io.send(command, seat);
    return [];
  }

  private players(): string[] {
    const company = { ...this.io, players: this.match.store.getState().players };
    return SIDES.flatMap((side) => {
      const player = playerOf(side, company);
      if (player === 'You') return `You are dog ${MARKS[side]}.`;
      return player ? `Dog ${MARKS[side]} is played by ${player}.` : [];
    });
  }

  private whatIsNext(): string[] {
    if (this.now.ending) return [];
    return this.isOwnTurn ? comingRolls(this.now) : [`Waiting for dog ${MARKS[moverOf(this.now)]}.`];
  }

  /** The seed would give away the rolls to come, so it is told only now. */
  private result(): string[] {
    const winner = this.now.ending?.winner ?? 'neither';
    return [
      `The seed was ${printable(this.match.seed)}.`,
      endingInWords(this.now, this.match.store.getState().players),
      ...(winner === 'neither' ? [] : [this.io.seats.includes(winner) ? WON : LOST]),
    ];
  }

  private get now(): DuelSnapshot {
    return this.match.store.getState().snapshot;
  }

  private get isOwnTurn(): boolean {
    return this.io.seats.includes(moverOf(this.now)) && this.answered !== this.now.turn;
  }

  /** Piped input is not echoed, so a prompt's line has yet to be ended. */
  private say(lines: readonly string[]): void {
    this.io.write([...(this.atPrompt ? [''] : []), ...lines].map((line) => `${line}\n`).join(''));
    this.atPrompt = false;
  }
}
