import type { Aid } from '../../../kit/rules/rules.js';
import { habitInWords } from '../../../kit/rules/text/habit.js';
import { counted } from '../../../kit/rules/text/wording.js';
import { inSlices } from '../../../kit/rules/work.js';
import type { Coach } from '../engine/coach/advice.js';
import { reviewInWords } from '../engine/coach/coach-words.js';
import { hintSteps } from '../engine/coach/hint-steps.js';
import { loadCoach } from '../engine/coach/load-coach.js';
import { pencilled } from '../engine/coach/preview.js';
import { puzzle as puzzleGame } from '../engine/modes.js';
import { herded } from '../engine/move-rule.js';
import { RESTART, UNDO } from '../engine/puzzle/puzzle-engine.js';
import { dailyOf, puzzleCommand, shareLines, stars } from '../engine/puzzle/result.js';
import { parseTypedNumber } from '../engine/typed-number.js';
import { roundInWords, unrankWarning, verdictInWords } from '../engine/wording.js';
import { commandToShare } from '../share.js';
import type { LineSeat, LineSession } from './line-session.js';
import { nameOf } from './names.js';
import { type CatsMatch, rules } from './rules.js';
import {
  comingRolls,
  numberIn,
  numbersIn,
  placesOn,
  position,
  triedIn,
  wholeBoard,
  whoWentWhere,
  whoWouldGoWhere,
} from './telling.js';

/** Answers the lines of one game, in sentences that read aloud well. */
export class PlainGame {
  private loading: Promise<Coach> | undefined;
  private hintsGiven = 0;
  private lastLine = '';

  constructor(
    private readonly match: CatsMatch,
    private readonly seat: LineSeat,
    private readonly session: LineSession,
  ) {}

  async answer(line: string): Promise<readonly string[] | 'exit'> {
    const repeated = line === this.lastLine;
    this.lastLine = line;
    if (line === 'help' || line === '?') return rules(this.match);
    if (line === 'board') return wholeBoard(this.now);
    if (line === 'hint') return this.warning('coach', line, repeated) ?? this.hint();
    if (line === 'undo' || line === 'restart') return this.takeBack(line, repeated);
    const tried = triedIn(line);
    if (tried !== undefined) return this.tryOut(tried);
    const typed = parseTypedNumber(numberIn(line, this.now.size), this.now);
    if (typed.kind === 'refused') return [`${typed.why} Type help for the rules.`];
    return typed.kind === 'exit' ? 'exit' : this.move(typed.square);
  }

  /** The pencil: what a line of moves would do. Of a longer line, only the last move is told in full. */
  private tryOut(text: string): string[] {
    const { size, puzzle } = this.now;
    if (!puzzle) return ['Only a puzzle has try: here the dice are not yet rolled.'];
    let sketch = this.now;
    const line: number[] = [];
    for (const number of numbersIn(text, size)) {
      if (line.length > 0 && sketch.legal.length === 0) break;
      const typed = parseTypedNumber(number, sketch);
      if (typed.kind !== 'square')
        return [typed.kind === 'exit' ? 'There is no such square.' : `${typed.why} Type help for the rules.`];
      line.push(typed.square);
      sketch = pencilled(sketch, [typed.square], this.match.setup.walk);
    }
    const end = herded(sketch.cats)
      ? ['That would herd them.']
      : sketch.legal.length > 0
        ? []
        : ['No rolls would be left.'];
    const lead = line.length > 1 ? [`With the dog on ${line.join(', then ')}:`] : [];
    return [...lead, ...whoWouldGoWhere(placesOn(size), sketch.moves), ...end];
  }

  /** What is said of a win, before the words that scripts look for. */
  async result(): Promise<string[]> {
    const { session, match } = this;
    const { seed, setup } = match;
    const { mode, turn, puzzle, round } = this.now;
    if (round) return [roundInWords(round), ...this.toShare()];
    const review = await inSlices((await this.coach()).reviewing(this.now), session.clock);
    const lines = [`Herded in ${counted(turn, 'turn')}.`, ...reviewInWords(mode, review)];
    if (!puzzle) return [...lines, ...this.toShare()];
    await this.seat.stored();
    const habit = dailyOf(seed, setup)
      ? [habitInWords((await session.dailies(puzzleGame)).streak, session.clock.date()).join(' ')]
      : [];
    const share = shareLines({
      seed,
      setup,
      turns: turn,
      par: puzzle.par,
      trail: puzzle.trail,
      aids: match.store.getState().aids,
    });
    const ways = session.waysToPlay(puzzleCommand(seed, setup));
    return [
      ...lines,
      `That earns ${counted(stars(turn - puzzle.par), 'star')}.`,
      ...habit,
      'To share:',
      ...share,
      ...ways,
    ];
  }

  /** For a game of dice. Only a person is told, since a script expects the original's few words. */
  private toShare(): string[] {
    const { session, match } = this;
    const score = match.store.getState().outcome?.score;
    if (!session.interactive || typeof score !== 'number') return [];
    const { title, ranking } = match.game;
    return ['To share:', `${title}, ${ranking.format(score)}`, ...session.waysToPlay(commandToShare(match))];
  }

  private get now() {
    return this.match.store.getState().snapshot;
  }

  private coach(): Promise<Coach> {
    this.loading ??= loadCoach(this.now.mode, this.match.setup, this.session.clock);
    return this.loading;
  }

  private move(square: number): string[] {
    this.play(square);
    const { size, moves, round } = this.now;
    const { verdict, finished } = round ?? {};
    return [
      `Dog to ${placesOn(size)(square)}.`,
      ...whoWentWhere(placesOn(size), finished?.moves ?? moves),
      ...(verdict ? [verdictInWords(verdict)] : []),
      ...(finished
        ? [`Herded in ${counted(finished.turn, 'turn')}. Deal ${round?.costs.length}.`, ...position(this.now)]
        : []),
      ...comingRolls(this.now),
    ];
  }

  private async hint(): Promise<string[]> {
    const advice = await inSlices((await this.coach()).advising(this.now), this.session.clock);
    const steps = hintSteps(this.now, advice, nameOf);
    const step = steps[this.hintsGiven++] ?? steps.at(-1);
    return [`${step?.words}${this.hintsGiven < steps.length ? ' Type hint for more.' : ''}`];
  }

  private takeBack(word: 'undo' | 'restart', repeated: boolean): string[] {
    if (!this.now.puzzle) return [`Only a puzzle has ${word}.`];
    if (this.now.turn === 0) return ['You are already at the start.'];
    const warning = this.warning('undo', word, repeated);
    if (warning) return warning;
    this.play(word === 'undo' ? UNDO : RESTART);
    return [`Back to turn ${this.now.turn + 1}.`, ...position(this.now), ...comingRolls(this.now)];
  }

  /** Takes the aid, unless a person has yet to be warned of it. A script has had the introduction's word. */
  private warning(aid: Aid, word: string, repeated: boolean): string[] | null {
    if (this.session.interactive && !repeated && this.match.store.getState().aids.length === 0) {
      return [`${unrankWarning('That', this.now)} Type ${word} again to go on.`];
    }
    this.seat.noteAid(aid);
    return null;
  }

  private play(command: number): void {
    this.hintsGiven = 0;
    this.seat.send(command);
  }
}
