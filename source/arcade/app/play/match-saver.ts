import type { Cancel } from '../../../kit/rules/clock.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { replayOf } from '../../../kit/rules/replay/replay.js';
import { pickSeed } from '../../../kit/rules/seed.js';
import type { Recorded } from '../../storage/storage.js';
import type { Venue } from '../venue.js';

/** The most play that a killed process loses, besides the time that one write takes. */
const SAVE_EVERY_MS = 3000;

export function newMatchId({ clock, random }: Venue): string {
  return `${Math.floor(clock.date()).toString(36)}-${pickSeed(random)}${pickSeed(random)}`;
}

/** Sees that a match is never lost: saves it while it is played, and records it when it ends. */
export class MatchSaver {
  /** Settles once the match has ended and been stored. Null if it could not be. */
  readonly recorded: Promise<Recorded | null>;
  /** Settles once the latest save has been written, or has failed. */
  saved: Promise<unknown> = Promise.resolve();
  private unsubscribe = () => {};
  private cancelSave: Cancel | null = null;

  constructor(
    private readonly venue: Venue,
    private readonly match: MatchView,
    private readonly id = newMatchId(venue),
  ) {
    this.recorded = new Promise((resolve) => {
      this.unsubscribe = match.store.subscribe(({ outcome, steps, aids }) => {
        if (outcome) {
          this.stopSaving();
          resolve(venue.storage.record(venue.player, id, replayOf(match)));
        } else if (!this.cancelSave && steps > 0 && !match.game.sharing && !aids.includes('autopilot')) {
          this.cancelSave = venue.clock.after(SAVE_EVERY_MS, () => this.save());
        }
      });
    });
  }

  /** Drops the save of an unfinished match, and makes no other. */
  abandon(): void {
    this.stopSaving();
    if (!this.match.store.getState().outcome) void this.venue.storage.discard(this.venue.player, this.id);
  }

  /** The player is leaving: whatever is not yet saved is saved now. */
  close(): void {
    if (this.cancelSave) this.save();
    this.stopSaving();
  }

  private save(): void {
    this.cancelSave?.();
    this.cancelSave = null;
    this.saved = this.venue.storage.save(this.venue.player, this.id, replayOf(this.match));
  }

  private stopSaving(): void {
    this.cancelSave?.();
    this.cancelSave = null;
    this.unsubscribe();
  }
}
