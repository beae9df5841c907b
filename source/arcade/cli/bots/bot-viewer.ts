import { stripVTControlCharacters } from 'node:util';
import { createStore } from 'zustand/vanilla';
import type { Clock } from '../../../kit/rules/clock.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { ticksPerSecond } from '../../../kit/rules/rules.js';
import { LineSplitter } from '../../../kit/rules/text/line-splitter.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { Shown } from '../../app/play/show-screen.js';
import type { MatchHooks } from '../../bots/series.js';

const TURN_MS = 800;
const BETWEEN_GAMES_MS = 2500;
/** A bot that falls further behind than this is not hurried to catch up. */
const SLACK_MS = 50;
/** More lines of standard error, and longer ones, than any screen has room for. */
const NOTES = { kept: 8, longest: 400 };

/** Puts each game of a series on the screen, and holds it to a pace that can be followed. */
export class BotViewer {
  readonly store = createStore<Shown>(() => ({ match: null, title: '', speed: 1, paused: false, notes: [] }));
  /** For each bot, a line that it has begun. */
  private readonly splitters = new Map<string | undefined, LineSplitter>();
  private due = 0;

  constructor(
    private readonly clock: Clock,
    private readonly stop: AbortSignal,
  ) {}

  hooks(title: string): MatchHooks {
    return { begin: (match) => this.begin(match, title), pace: (match) => this.pace(match) };
  }

  /** Takes what a bot wrote to standard error while it was answering a step. `name` is given where several play. */
  hear(text: string, step: number, name?: string): void {
    const splitter = this.splitters.get(name) ?? new LineSplitter(NOTES.longest);
    this.splitters.set(name, splitter);
    const lines = splitter.take(text);
    for (const line of lines.slice(-NOTES.kept)) if (line.trim()) this.say(name ? `${name}: ${line}` : line, step);
  }

  say(line: string, step = this.store.getState().match?.store.getState().steps ?? 0): void {
    const text = printable(stripVTControlCharacters(line.slice(0, NOTES.longest)).replace(/\s/g, ' ').trimEnd());
    this.store.setState(({ notes }) => ({ notes: [...notes, { step, text }].slice(-NOTES.kept) }));
  }

  private async begin(match: MatchView, title: string): Promise<void> {
    const { store } = this;
    if (store.getState().match) await this.wait(BETWEEN_GAMES_MS / store.getState().speed);
    store.setState({ match, title, notes: [] });
  }

  private async pace(match: MatchView): Promise<void> {
    const { store, clock } = this;
    // Standard error comes by another pipe than the answer, and may be read just after it.
    await new Promise(setImmediate);
    const rate = ticksPerSecond(match.game) || 1000 / TURN_MS;
    this.due = Math.max(this.due, clock.now() - SLACK_MS) + 1000 / rate / store.getState().speed;
    await this.wait(this.due - clock.now());
    while (store.getState().paused && !this.stop.aborted) await this.until((go) => store.subscribe(go));
  }

  private wait(ms: number): Promise<void> | undefined {
    return ms > 0 && !this.stop.aborted ? this.until((go) => this.clock.after(ms, go)) : undefined;
  }

  private until(listen: (go: () => void) => () => void): Promise<void> {
    return new Promise((resolve) => {
      const go = () => {
        cancel();
        this.stop.removeEventListener('abort', go);
        resolve();
      };
      const cancel = listen(go);
      this.stop.addEventListener('abort', go);
    });
  }
}
