import type { CometsEvent } from '../snapshot.js';
import { LIVES, MULTIPLIER, POINTS } from './tuning.js';

/** Collects a tick's events. It is an object, not a callback, so that a copy of the engine gets its own. */
export interface Announcer {
  announce(event: CometsEvent): void;
}

const MAX_STREAK = MULTIPLIER.highest * MULTIPLIER.streakPerLevel;

export class Scoreboard {
  score = 0;
  lives: number = LIVES.atStart;
  shotsFired = 0;
  shotsHit = 0;
  private streak = 0;
  private extraLives = 0;
  private nextLifeAt: number = LIVES.extraStep;

  constructor(private readonly announcer: Announcer) {}

  get multiplier(): number {
    return Math.min(MULTIPLIER.highest, 1 + Math.floor(this.streak / MULTIPLIER.streakPerLevel));
  }

  /** At the highest multiplier, how much of it is in hand against a miss. */
  get multiplierProgress(): number {
    return this.streak / MULTIPLIER.streakPerLevel - (this.multiplier - 1);
  }

  /** Scores a kill, and returns what it was worth. */
  award(target: keyof typeof POINTS): number {
    const points = POINTS[target] * this.multiplier;
    this.score += points;
    // A shot that outlives the last ship still scores, but the game stays over.
    if (this.score >= this.nextLifeAt && this.lives > 0) {
      this.lives++;
      this.extraLives++;
      this.nextLifeAt += (this.extraLives + 1) * LIVES.extraStep;
      this.announcer.announce({ type: 'extra-life' });
    }
    return points;
  }

  noteHit(): void {
    this.shotsHit++;
    this.setStreak(this.streak + 1);
  }

  noteMiss(): void {
    this.setStreak(this.streak - MULTIPLIER.missCost);
  }

  loseLife(): void {
    this.lives--;
    this.setStreak(0);
  }

  private setStreak(streak: number): void {
    const from = this.multiplier;
    this.streak = Math.max(0, Math.min(MAX_STREAK, streak));
    if (this.multiplier !== from) this.announcer.announce({ type: 'multiplier', from, to: this.multiplier });
  }
}
