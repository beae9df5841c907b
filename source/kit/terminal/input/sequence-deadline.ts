const MAX_MS = 1500;
const EARNED_PER_CHARACTER_MS = 5;

/**
 * How long to wait for the end of something the terminal began. A machine's stream earns time faster than it spends
 * it and a player's typing does not, so a lost ending cannot leave the keyboard dead.
 */
export class SequenceDeadline {
  private at = Number.NEGATIVE_INFINITY;

  begin(now: number): void {
    this.at = now + MAX_MS;
  }

  end(): void {
    this.at = Number.NEGATIVE_INFINITY;
  }

  /** Whether a character arriving now still belongs to what was begun. */
  admits(now: number): boolean {
    if (now > this.at) return false;
    this.at = Math.min(this.at + EARNED_PER_CHARACTER_MS, now + MAX_MS);
    return true;
  }
}
