import type { BotApi } from '../../kit/game/bot-api.js';
import type { Clock } from '../../kit/rules/clock.js';
import type { MatchView } from '../../kit/rules/match.js';
import { Refusal } from '../../kit/rules/refusal.js';
import type { Command } from '../../kit/rules/rules.js';
import { printable } from '../../kit/rules/text/printable.js';
import { BotLink, type Child } from './bot-link.js';
import { outcomeOf } from './program-match.js';
import { endLine, parseAnswer, startLine, stateLine } from './protocol.js';

/** Someone who plays in a tournament: a user's program, or a built-in player. */
export interface Entrant {
  readonly name: string;
  sit(mode: BotApi, match: MatchView, seat: number): EntrantSeat;
}

/** An entrant's part in one game. */
interface EntrantSeat {
  /** Its move in that match. A fault is a `Refusal`, in words that follow the entrant's name. */
  choose(match: MatchView): Command | Promise<Command>;
  /** The game is over, and the entrant did not forfeit it. */
  end?(): void;
}

export function builtInEntrant(name: string, player = name): Entrant {
  return {
    name,
    sit(mode, match, seat) {
      const bot = mode.players(match.seed, match.setup)[player];
      if (!bot) throw new Error(`${mode.game.id} has no player called ${player}`);
      return { choose: ({ store }) => bot.choose(store.getState().snapshot, seat) };
    },
  };
}

/** How a program is started and listened to. */
interface Launch {
  start(): Promise<Child>;
  /**
   * Runs a start and its first answer when there is a core for it. Starting counts against that answer's time, and a
   * heat of Java bots that all started at once could run out of it.
   */
  queueStart(work: () => Promise<Command>): Promise<Command>;
  readonly clock: Clock;
  readonly timeoutSeconds: number;
  /** Whether a fault ends its process at once, to make way for the next game's. */
  readonly restarts: boolean;
  /** Whether to keep each game's seed from it even at the end, since the next seeds can be guessed from one. */
  readonly hidesSeeds: boolean;
  /** Hears its standard error, and where it last had to move. */
  hear(text: string, at: Moment, source: Child['stderr']): void;
}

export interface Moment {
  readonly seed: string;
  readonly step: number;
}

/** Characters of standard error that are kept, to find the cause of a crash in. */
const TAIL_LENGTH = 4096;

interface Running {
  readonly child: Child;
  readonly link: BotLink;
  tail: string;
}

/** A user's bot, started when it first has to move. One process plays all its games, unless it commits a fault. */
export class ProgramEntrant implements Entrant {
  private running: Running | null = null;
  /** Settles when the last process has gone. No other starts before that. */
  private stopping = Promise.resolve(false);
  private isInterrupted = false;
  private moment: Moment = { seed: '', step: 0 };

  constructor(
    readonly name: string,
    private readonly launch: Launch,
  ) {}

  sit(mode: BotApi, match: MatchView, seat: number): EntrantSeat {
    const { seed, store } = match;
    const { hidesSeeds, queueStart } = this.launch;
    const greet = () => this.running?.link.tell(startLine(mode, match, seat));
    const startAndAsk = async (shown: MatchView) => {
      await this.stopping;
      if (this.isInterrupted) throw new Refusal('was stopped');
      this.running = await this.start();
      if (this.isInterrupted) this.interrupt();
      greet();
      return this.ask(this.running, mode, shown, seat);
    };
    this.moment = { seed, step: store.getState().steps };
    greet();
    return {
      choose: (shown) =>
        this.running ? this.ask(this.running, mode, shown, seat) : queueStart(() => startAndAsk(shown)),
      end: () => this.running?.link.tell(endLine(outcomeOf(match, seat), hidesSeeds ? 'withheld' : seed)),
    };
  }

  /** Gives up on the answer that is awaited, if one is. */
  interrupt(): void {
    this.isInterrupted = true;
    this.running?.link.fail('was stopped');
  }

  /** Ends its process, and answers whether it ran out of time to end by itself. */
  stop(patient = true): Promise<boolean> {
    if (this.running) this.stopping = this.running.child.stop(patient).then((signalled) => patient && signalled);
    this.running = null;
    return this.stopping;
  }

  private async ask(running: Running, mode: BotApi, match: MatchView, seat: number): Promise<Command> {
    const { snapshot, steps } = match.store.getState();
    this.moment = { seed: match.seed, step: steps };
    try {
      return parseAnswer(await running.link.ask(stateLine(mode, match, seat)), mode, snapshot, seat);
    } catch (thrown) {
      if (this.launch.restarts && !this.isInterrupted) void this.stop(false);
      const cause = running.link.hasEnded && causeIn(running.tail);
      throw thrown instanceof Refusal && cause ? new Refusal(`${thrown.message} (${cause})`) : thrown;
    }
  }

  private async start(): Promise<Running> {
    const { start, clock, timeoutSeconds, hear } = this.launch;
    const child = await start();
    const running = { child, link: new BotLink(child, clock, timeoutSeconds), tail: '' };
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      running.tail = (running.tail + text).slice(-TAIL_LENGTH);
      hear(text, this.moment, child.stderr);
    });
    return running;
  }
}

/** The line of a crash's output that names the error. Languages put it before or after the trace, which they indent. */
function causeIn(stderr: string): string | undefined {
  const line = stderr
    .split(/\r?\n/)
    .findLast((each) => /^\S/.test(each) && /error|exception|panic|not found|no such file|denied/i.test(each));
  return line && printable(line, 160);
}
