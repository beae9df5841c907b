import type { BotApi } from '../../kit/game/bot-api.js';
import type { Clock } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import { Refusal } from '../../kit/rules/refusal.js';
import type { Command } from '../../kit/rules/rules.js';
import type { BotLink } from './bot-link.js';
import { outcomeOf } from './program-match.js';
import { endLine, parseAnswer, startLine, stateLine } from './protocol.js';

/** A seat at a match that goes on by itself. */
interface LiveSeat {
  readonly match: MatchView;
  readonly seat: number;
  /** In a game of ticks, the command stands until the next. */
  send(command: Command): void;
  /** Aborts when there is no more to play here, although the match may not be over. */
  readonly lost: AbortSignal;
  readonly mostSteps: number;
}

/**
 * A bot that is never waited for. It has one state to answer at a time, and is then given the newest, so however slow
 * it is, or its link, no queue forms.
 */
export class LiveBot {
  constructor(
    private readonly name: string,
    private readonly link: BotLink,
    private readonly mode: BotApi,
    private readonly clock: Clock,
  ) {}

  async play(at: LiveSeat): Promise<void> {
    const { link, mode } = this;
    const { match, seat, lost } = at;
    const now = () => match.store.getState();
    const isOver = () => now().outcome || now().steps >= at.mostSteps || mode.isStuck?.(now().snapshot);
    link.tell(startLine(mode, match, seat));
    for (let late = 0; !isOver(); ) {
      const { steps } = now();
      if (match.awaits(seat)) {
        const command = await this.ask(at, late);
        late = now().steps - steps;
        at.send(command);
      }
      await this.stepAfter(steps, at);
      if (lost.aborted) return;
    }
    link.tell(endLine(outcomeOf(match, seat), match.seed, now().steps));
  }

  private async ask({ match, seat }: LiveSeat, late: number): Promise<Command> {
    const { snapshot, steps } = match.store.getState();
    try {
      return parseAnswer(await this.link.ask(stateLine(this.mode, match, seat, late)), this.mode, snapshot, seat);
    } catch (thrown) {
      throw thrown instanceof Refusal ? faultAt(steps, this.name, thrown) : thrown;
    }
  }

  /** It goes on by its own clock, so that none of its work is done inside the match's tick. */
  private stepAfter(steps: number, { match: { store }, lost }: LiveSeat): Promise<void> {
    return new Promise((resolve) => {
      const look = () => {
        if (store.getState().steps === steps && !lost.aborted) return;
        unsubscribe();
        lost.removeEventListener('abort', look);
        this.clock.after(0, resolve);
      };
      const unsubscribe = store.subscribe(look);
      lost.addEventListener('abort', look);
      look();
    });
  }
}

/** The message names no seed, since others may still be playing it. */
export function faultAt(step: number, name: string, fault: Refusal): Refusal {
  return new Refusal(`At step ${step}, ${name} ${fault.message}.`);
}
