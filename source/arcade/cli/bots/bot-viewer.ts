import { createStore } from 'zustand/vanilla';
import type { Clock } from '../../../kit/rules/clock.js';
import { ticksPerSecond } from '../../../kit/rules/rules.js';
import type { Shown } from '../../app/play/show-screen.js';
import type { ProgramMatch } from '../../bots/program-match.js';

const TURN_MS = 800;
const BETWEEN_GAMES_MS = 2500;
/** A bot that falls further behind than this is not hurried to catch up. */
const SLACK_MS = 50;

/** Puts each game of a series on the screen, and holds it to a pace that can be followed. */
export class BotViewer {
  readonly store = createStore<Shown>(() => ({ match: null, title: '', speed: 1, paused: false }));
  private due = 0;

  constructor(
    private readonly clock: Clock,
    private readonly stop: AbortSignal,
  ) {}

  async pace({ match }: ProgramMatch, title: string): Promise<void> {
    const { store, clock } = this;
    if (store.getState().match !== match) {
      if (store.getState().match) await this.wait(BETWEEN_GAMES_MS / store.getState().speed);
      store.setState({ match, title });
    }
    const rate = ticksPerSecond(match.game) || 1000 / TURN_MS;
    this.due = Math.max(this.due, clock.now() - SLACK_MS) + 1000 / rate / store.getState().speed;
    await this.wait(this.due - clock.now());
    while (store.getState().paused && !this.stop.aborted) await this.until((go) => store.subscribe(go));
  }

  private wait(ms: number): Promise<void> | undefined {
    return ms > 0 ? this.until((go) => this.clock.after(ms, go)) : undefined;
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
