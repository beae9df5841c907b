import type { Clock } from '../../kit/rules/clock.js';
import { Refusal } from '../../kit/rules/refusal.js';
import { printable } from '../../kit/rules/text/printable.js';
import { counted } from '../../kit/rules/text/wording.js';
import type { RoomEntry } from './crowd.js';
import type { Directory } from './directory.js';
import { seatProofs, tidyCode } from './room/code.js';
import { DISMISSALS } from './room/messages.js';
import type { RoomPlan } from './room/round.js';
import { ENTRY_RATES, WRONG_CODE_RATES } from './room/tuning.js';
import { type Rate, type TokenBucket, TokenBuckets } from './token-bucket.js';

/** The room that someone asks for: one that plays this, the one with a code, or one that the lobby lists. */
export type RoomChoice =
  | { readonly plan: RoomPlan }
  // `backTo` is the room's id, from a client that was there until its link was lost.
  | { readonly code: string; readonly backTo?: string }
  | { readonly id: string };

/** Who is asking for a room. */
export interface Asker {
  /** As in `RoomVisitor`. */
  readonly proofs: readonly string[];
  /** What the limits count them as: a player, or a guest's visit; and an address, which a whole class may share. */
  readonly visitor: string;
  readonly network: string;
}

/** A tight limit for each visitor, so that one cannot use up the wider one of their address. */
function limitAt(rates: Record<'visitor' | 'network', Rate>, clock: Clock): (asker: Asker) => TokenBucket[] {
  const [visitors, networks] = [new TokenBuckets(rates.visitor, clock), new TokenBuckets(rates.network, clock)];
  return ({ visitor, network }) => [visitors.of(visitor), networks.of(network)];
}

const secondsToWait = (buckets: TokenBucket[]) => Math.ceil(Math.max(...buckets.map((each) => each.waitFor())) / 1000);

/** Finds the room that a choice means. */
export class RoomFinder {
  private readonly wrongCodes;
  private readonly entries;

  constructor(
    private readonly directory: Directory,
    private readonly open: (plan: RoomPlan) => string,
    clock: Clock,
  ) {
    this.wrongCodes = limitAt(WRONG_CODE_RATES, clock);
    this.entries = limitAt(ENTRY_RATES, clock);
  }

  /** The room's id, or a `Refusal`. A room that is opened for the choice must be joined at once. */
  roomFor(choice: RoomChoice, asker: Asker, tried: readonly string[] = []): string {
    // No limit stands between a player and a seat that is theirs.
    const own = this.holding(asker.proofs).find((entry) => fits(entry, choice) && !tried.includes(entry.listing.id));
    if (own) return own.listing.id;
    const entries = this.entries(asker);
    if (secondsToWait(entries) > 0) throw new Refusal('You are changing rooms very fast. Try again in a moment.');
    for (const bucket of entries) bucket.spend();
    if ('code' in choice) return this.withCode(choice.code, asker).listing.id;
    if ('plan' in choice) return this.liveliest(choice.plan, tried) ?? this.open(choice.plan);
    if (!this.directory.rooms.get(choice.id)?.isPublic) throw new Refusal(DISMISSALS.closed);
    return choice.id;
  }

  /** The rooms in which these proofs have a place. */
  holding(proofs: readonly string[]): RoomEntry[] {
    return this.directory.rooms.all().filter(({ held }) => proofs.some((proof) => held.includes(proof)));
  }

  /** The room with a code, or a `Refusal`. */
  withCode(typed: string, asker: Asker): RoomEntry {
    const guesses = this.wrongCodes(asker);
    // Even the right code is refused meanwhile, or the limit would stop no guess.
    const seconds = secondsToWait(guesses);
    if (seconds > 0) throw new Refusal(`Too many wrong codes. Try again in ${counted(seconds, 'second')}.`);
    const code = tidyCode(typed);
    const entry = this.directory.rooms.all().find((each) => each.code === code);
    if (entry) return entry;
    for (const bucket of guesses) bucket.spend();
    throw new Refusal(`No room has the code "${printable(typed, 12)}". A room closes when its last player leaves.`);
  }

  private liveliest(plan: RoomPlan, tried: readonly string[]): string | undefined {
    const rooms = plan.isPublic ? this.directory.crowd.rooms : [];
    return rooms.find((room) => room.entry === 'now' && plays(room, plan) && !tried.includes(room.id))?.id;
  }
}

function plays({ game, tableName }: RoomEntry['listing'], plan: RoomPlan): boolean {
  return game === plan.game.id && tableName === plan.game.ranking.table(plan.setup);
}

function fits({ code, held, isPublic, listing }: RoomEntry, choice: RoomChoice): boolean {
  if ('id' in choice) return choice.id === listing.id;
  if ('plan' in choice) return isPublic === choice.plan.isPublic && plays(listing, choice.plan);
  return code === tidyCode(choice.code) || seatProofs(choice.code).some((proof) => held.includes(proof));
}
