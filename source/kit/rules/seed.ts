// Without the letters and digits that are mistaken for each other when read from a screen.
export const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

export function pickLetters(random: () => number, length: number): string {
  return Array.from({ length }, () => ALPHABET.charAt(Math.floor(random() * ALPHABET.length))).join('');
}

/** A short seed for a player who gave none. */
export function pickSeed(random: () => number): string {
  return pickLetters(random, 5);
}

/** The UTC date of a moment, as in "2026-03-14". */
export function dayAt(epochMs: number): string {
  return new Date(epochMs).toISOString().slice(0, 10);
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

/** The seed that everyone shares on a day. */
export function dailySeed(day: string): string {
  return `daily-${day}`;
}

/** A daily seed's date and, where a mode has several dailies, what follows it, as in "-hard". */
export function parseDailySeed(seed: string): { readonly day: string; readonly suffix: string } | null {
  const [, day, suffix = ''] = /^daily-(\d{4}-\d\d-\d\d)(-[a-z]{1,16})?$/.exec(seed) ?? [];
  return day ? { day, suffix } : null;
}

/** The day whose challenge a seed is, if it is one. */
export function dayOfSeed(seed: string): string | null {
  return parseDailySeed(seed)?.day ?? null;
}

/** Whether a text is a date of the calendar, as `dayAt` writes it. */
export function isDay(text: string): boolean {
  const moment = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(moment) && dayAt(moment) === text;
}
