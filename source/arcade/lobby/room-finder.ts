import type { Clock } from '../../kit/rules/clock.js';
import { Refusal } from '../../kit/rules/refusal.js';
import { printable } from '../../kit/rules/text/printable.js';
import { counted } from '../../kit/rules/text/wording.js';
import type { RoomEntry } from './crowd.js';
import type { Directory } from './directory.js';
import { RateLimit } from './rate-limit.js';
import { tidyCode } from './room/code.js';
import { DISMISSALS, type Joiner } from './room/messages.js';
import type { RoomPlan } from './room/round.js';
import { ENTRY_RATE, WRONG_CODE_RATE } from './room/tuning.js';

/** The room that someone asks for: one that plays this, the one with a code, or one that the lobby lists. */
export type RoomChoice = { readonly plan: RoomPlan } | { readonly code: string } | { readonly id: string };

/** A guest's claim proves little, so it opens no private room. That takes the code. */
const isKeptFor = ({ held, isPublic }: RoomEntry, { reconnectKey, player }: Pick<Joiner, 'reconnectKey' | 'player'>) =>
  held.includes(reconnectKey) && (isPublic || player !== null);

/** Finds the room that a wish means. */
export class RoomFinder {
  private readonly wrongCodes: RateLimit;
  private readonly entries: RateLimit;

  constructor(
    private readonly directory: Directory,
    private readonly open: (plan: RoomPlan) => string,
    clock: Clock,
  ) {
    this.wrongCodes = new RateLimit(WRONG_CODE_RATE, clock);
    this.entries = new RateLimit(ENTRY_RATE, clock);
  }

  /** The room's id, or a `Refusal`. A room that is opened for the wish must be joined at once. */
  roomFor(wish: RoomChoice, who: Joiner, network: string, tried: readonly string[] = []): string {
    if (this.entries.waitOf(who.reconnectKey) > 0)
      throw new Refusal('You are changing rooms very fast. Try again in a moment.');
    this.entries.spend(who.reconnectKey);
    if ('code' in wish) return this.withCode(wish.code, network);
    if ('plan' in wish) return this.playing(wish.plan, who, tried) ?? this.open(wish.plan);
    const entry = this.directory.rooms.get(wish.id);
    if (!entry || !(entry.isPublic || isKeptFor(entry, who))) throw new Refusal(DISMISSALS.closed);
    return wish.id;
  }

  keptFor(who: Pick<Joiner, 'reconnectKey' | 'player'>): RoomEntry | undefined {
    return this.directory.rooms.all().find((entry) => isKeptFor(entry, who));
  }

  private playing({ game, setup, isPublic }: RoomPlan, who: Joiner, tried: readonly string[]): string | undefined {
    const table = game.ranking.table(setup);
    const open = isPublic ? this.directory.crowd.rooms.filter(({ entry }) => entry === 'now') : [];
    const kept = this.keptFor(who);
    const choices = kept?.isPublic === isPublic ? [kept.listing, ...open] : open;
    return choices.find((room) => room.game === game.id && room.tableName === table && !tried.includes(room.id))?.id;
  }

  private withCode(typed: string, network: string): string {
    // Even the right code is refused meanwhile, or the limit would stop no guess.
    const seconds = Math.ceil(this.wrongCodes.waitOf(network) / 1000);
    if (seconds > 0) throw new Refusal(`Too many wrong codes. Try again in ${counted(seconds, 'second')}.`);
    const code = tidyCode(typed);
    const entry = this.directory.rooms.all().find((each) => each.code === code);
    if (entry) return entry.listing.id;
    this.wrongCodes.spend(network);
    throw new Refusal(`No room has the code "${printable(typed, 12)}". A room closes when its last player leaves.`);
  }
}
