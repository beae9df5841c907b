import { Refusal } from '../../../kit/rules/refusal.js';
import { EXITING, WON } from '../engine/wording.js';
import { sequelOf } from '../starts.js';
import { PlainGame } from './game.js';
import type { Destination, LineSeat, LineSession } from './line-session.js';
import { navigate } from './navigation.js';
import { type CatsMatch, introduction } from './rules.js';
import { prompt, wholeBoard } from './telling.js';

const PRACTICE = 'This is practice: only the first attempt at a daily counts.';

/** A script that waits for the program to end after a win is kept no longer than this. */
const SCRIPT_WAIT_MS = 250;
const QUIT = ['quit', 'exit'];

/** One game after another, a line at a time, for pipes and screen readers. */
export class PlainSession {
  private readonly heard = new Set<string>();
  private wandered = false;

  constructor(private readonly session: LineSession) {}

  async run(first: Destination): Promise<void> {
    let last: CatsMatch | undefined;
    for (let next: Destination | null = first; next; ) {
      try {
        next = await this.session.sit(next, (match, seat) => {
          last = match;
          return this.play(match, seat);
        });
        const { outcome, snapshot } = last?.store.getState() ?? {};
        if (last && outcome && (snapshot?.puzzle || this.wandered)) next = await this.onward(last);
      } catch (thrown) {
        if (!(thrown instanceof Refusal && last)) throw thrown;
        this.say([`That game cannot be continued: ${thrown.message}.`]);
        next = await this.onward(last);
      }
      this.wandered = true;
    }
  }

  /** Answers with the game that the player asked to go to, if any. */
  private async play(match: CatsMatch, seat: LineSeat): Promise<Destination | null> {
    const { session, heard } = this;
    const state = () => match.store.getState();
    const game = new PlainGame(match, seat, session);
    const practice = state().aids.includes('practice') ? [PRACTICE] : [];
    this.say([...introduction(match, heard.has(match.game.id)), ...practice, '', ...wholeBoard(state().snapshot)]);
    heard.add(match.game.id);
    while (!state().outcome) {
      session.write(prompt(state().snapshot));
      const line = await this.read();
      const reply =
        line === null || QUIT.includes(line)
          ? 'exit'
          : ((await navigate(line, session, match)) ?? (await game.answer(line)));
      // Piped input is not echoed, so the prompt's line has yet to be ended.
      this.say(['', ...(reply === 'exit' ? [EXITING] : 'length' in reply ? reply : [])]);
      if (reply === 'exit') return null;
      if (!('length' in reply)) return reply;
    }
    this.say([...(await game.result()), WON]);
    return null;
  }

  /** Between games. A script ends here, with "You've won!" as its last line, unless its next line asks for more. */
  private async onward(match: CatsMatch): Promise<Destination | null> {
    const { session } = this;
    const { game, seed, setup } = match;
    const sequel = match.store.getState().snapshot.puzzle
      ? sequelOf(seed, setup, session.files.puzzlePack).name
      : 'a puzzle';
    for (let asked = session.interactive; ; asked = true) {
      if (asked) session.write(`Type next (${sequel}), retry, chapters, dailies, continue or quit: `);
      const line = await this.read(asked || this.wandered ? undefined : SCRIPT_WAIT_MS);
      const way = line === 'retry' ? { game, seed, setup } : await navigate(line ?? '', session, match);
      const leaves = line === null || QUIT.includes(line) || /^\d+$/.test(line);
      if (!way && !asked) return null;
      this.say(['', ...(leaves ? [EXITING] : way && 'length' in way ? way : [])]);
      if (leaves) return null;
      if (way && !('length' in way)) return way;
    }
  }

  private async read(withinMs?: number): Promise<string | null> {
    return (await this.session.read(withinMs))?.trim().toLowerCase() ?? null;
  }

  private say(lines: readonly string[]): void {
    this.session.write(`${lines.join('\n')}\n`);
  }
}
