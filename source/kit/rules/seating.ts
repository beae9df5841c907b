import type { Clock } from './clock.js';
import type { Match, SeatedPlayer } from './match.js';
import { type Bot, type PlayerKind, STRENGTHS, type Strength } from './rules.js';
import { botSource, Runner, type Source } from './runner.js';
import { inSlices } from './work.js';

/** A built-in bot takes this long over a turn, so that a person can see the last one land. */
const BOT_TURN_MS = 700;

interface SeatingOptions {
  /** The strength of every built-in bot. Without it, they take each strength in turn. */
  readonly strength?: Strength;
  /** Whether, with no strength given, bots keep to the level of the people present, in a mode that has such bots. */
  readonly pacing?: boolean;
  /** Whether people are looking on. Bots then think in slices, and take their time over a turn. */
  readonly isLive?: boolean;
  /** Hears whatever stops the match. */
  fail?(error: unknown): void;
}

/** A bot for people to watch: it waits before its turn, and thinks in slices. */
function unhurried(bot: Bot, clock: Clock): Bot {
  return {
    async choose(snapshot, seat) {
      await new Promise<void>((resolve) => clock.after(BOT_TURN_MS, resolve));
      return bot.think ? inSlices(bot.think(snapshot, seat), clock) : bot.choose(snapshot, seat);
    },
  };
}

/** A match, its runner, and who has which seat. Built-in bots fill a shared mode's field, and give their seats up to players. */
export class Seating {
  readonly runner: Runner;
  /** The built-in bots that are seated, by seat. */
  readonly bots = new Map<number, Bot>();
  private readonly sitters: (PlayerKind | null)[];
  private botsSeated = 0;
  private filling = false;

  constructor(
    match: Match,
    private readonly clock: Clock,
    private readonly options: SeatingOptions = {},
  ) {
    this.runner = new Runner(match, clock, options.fail);
    this.sitters = new Array(match.game.seats).fill(null);
  }

  /** Seats a player, in a free seat unless one is given. Answers where and from which step, or null if it is full. */
  join(
    who: Pick<SeatedPlayer, 'name' | 'program'> | null,
    seat = this.freeSeat(),
  ): Pick<SeatedPlayer, 'seat' | 'since'> | null {
    if (seat === null) return null;
    const since = this.sit(seat, 'player', null);
    if (who) this.runner.match.notePlayer({ seat, since, ...who });
    return { seat, since };
  }

  /** From now on bots take the seats that the field needs. */
  fill(): void {
    this.filling = true;
    while (this.taken < (this.sharing?.fill ?? 0)) this.seatBot(this.sitters.indexOf(null));
  }

  /** Fills the field, and plays the step that seats everyone, so that the first picture has them in it. */
  begin(): void {
    this.fill();
    if (this.sharing?.sit) void this.runner.step();
  }

  leave(seat: number): void {
    const { sharing } = this;
    if (!sharing || !this.sitters[seat]) return;
    if (this.filling && sharing.sit && this.taken <= sharing.fill) this.seatBot(seat);
    else {
      this.sitters[seat] = null;
      this.bots.delete(seat);
      this.runner.setSource(seat, null);
      this.runner.send(seat, sharing.leave);
    }
  }

  /** Everyone leaves, which ends a shared match. */
  clear(): void {
    this.filling = false;
    for (const seat of this.sitters.keys()) this.leave(seat);
  }

  private get sharing() {
    return this.runner.match.game.sharing;
  }

  private get taken(): number {
    return this.sitters.filter(Boolean).length;
  }

  /** The seat of the bot that is doing worst, or else an empty one. */
  private freeSeat(): number | null {
    const { sharing, sitters } = this;
    const { snapshot, outcome } = this.runner.match.store.getState();
    if (outcome || (this.filling && !sharing?.sit)) return null;
    const scores = sharing?.scores(snapshot) ?? [];
    const bots = [...sitters.keys()].filter((seat) => sitters[seat] && sitters[seat] !== 'player');
    const [seat = sitters.indexOf(null)] = bots.sort((a, b) => (scores[a] ?? 0) - (scores[b] ?? 0));
    return seat < 0 ? null : seat;
  }

  private seatBot(seat: number): void {
    const { game, seed, setup } = this.runner.match;
    const clock = this.options.isLive ? this.clock : undefined;
    const botSeed = `${seed} bot ${++this.botsSeated}`;
    const pacer = this.options.pacing && !this.options.strength ? game.sharing?.pacingBot?.(setup, botSeed) : undefined;
    const strength =
      this.options.strength ?? (pacer ? 'fair' : STRENGTHS[this.botsSeated % STRENGTHS.length]) ?? 'fair';
    const bot = pacer ?? game.sharing?.bot(strength, setup, botSeed);
    if (!bot) return;
    this.sit(seat, strength, botSource(clock && game.pace.by === 'turn' ? unhurried(bot, clock) : bot));
    this.bots.set(seat, bot);
  }

  private sit(seat: number, sitter: PlayerKind, source: Source | null): number {
    const command = this.sharing?.sit?.(sitter);
    this.sitters[seat] = sitter;
    this.bots.delete(seat);
    this.runner.setSource(seat, source);
    return command === undefined ? 0 : this.runner.send(seat, command);
  }
}
