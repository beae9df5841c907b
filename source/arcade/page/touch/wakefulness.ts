/** Keeps a phone's screen on. A thumb that rests on a button does not count as use, so it would dim in mid-flight. */
export class Wakefulness {
  private isWanted = false;
  private lock: Promise<WakeLockSentinel | null> | undefined;

  constructor() {
    // The browser takes the lock away from a hidden page.
    document.addEventListener('visibilitychange', () => this.renew());
  }

  want(isWanted: boolean): void {
    if (isWanted === this.isWanted) return;
    this.isWanted = isWanted;
    this.renew();
  }

  private renew(): void {
    void this.lock?.then((held) => held?.release());
    // A page served without TLS has no such lock, and a phone that is saving power refuses it.
    this.lock = this.isWanted ? navigator.wakeLock?.request('screen').catch(() => null) : undefined;
  }
}
