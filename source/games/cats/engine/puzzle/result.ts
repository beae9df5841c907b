import type { Aid } from '../../../../kit/rules/rules.js';
import { dayOfSeed } from '../../../../kit/rules/seed.js';
import { counted } from '../../../../kit/rules/text/wording.js';
import { type CatsSetup, describeHerd, describeSetup } from '../setup.js';
import type { PuzzleSnapshot } from '../snapshot.js';
import { DAILIES, DAILY_NAMES, type Daily, seedOfDaily } from './course/daily.js';
import { dailySetup, levelOf } from './puzzle-setup.js';

export const MAX_STARS = 3;
/** Of a longer attempt, the end is shown. */
const MAX_MARKS = 18;

const HELP: Partial<Record<Aid, string>> = { coach: 'a hint', retry: 'a retry' };

/** A puzzle's score is its turns over par. Par earns three stars, and each turn over costs one. */
export function stars(score: number): number {
  return Math.max(1, MAX_STARS - score);
}

/** As in "★★☆". */
export function starRow(score: number): string {
  return '★'.repeat(stars(score)).padEnd(MAX_STARS, '☆');
}

/** Which day's puzzle this is, if any. A day's seed deals another puzzle in any setup but its own. */
export function dailyOf(seed: string, setup: CatsSetup): { readonly day: string; readonly daily: Daily } | null {
  const day = dayOfSeed(seed);
  const isIt = (each: Daily) =>
    seed === seedOfDaily(day ?? '', each) && describeSetup(dailySetup(each, day ?? '')) === describeSetup(setup);
  const daily = DAILIES.find(isIt);
  return day && daily ? { day, daily } : null;
}

/** What a game is called: by its day's size, by its title, or else as its score table is. */
export function nameOfGame(seed: string, setup: CatsSetup): string {
  const today = dailyOf(seed, setup);
  if (today) return DAILY_NAMES[today.daily];
  return setup.origin?.kind === 'written' ? setup.origin.title || describeHerd(setup) : describeSetup(setup);
}

interface Solved extends Pick<PuzzleSnapshot, 'par' | 'trail'> {
  readonly seed: string;
  readonly setup: CatsSetup;
  readonly turns: number;
  readonly aids: readonly Aid[];
}

/** What to paste to a friend: which puzzle it was, and how the attempt went. It names no square. */
export function shareLines({ seed, setup, par, trail, turns, aids }: Solved): string[] {
  const [name] = invitation(seed, setup);
  const helps = aids.flatMap((aid) => (aid === 'practice' ? [] : (HELP[aid] ?? aid))).join(' and ');
  const help =
    [aids.includes('practice') && 'as practice', helps && `with ${helps}`].filter(Boolean).join(' ') || 'unaided';
  const marks = trail.map((kept) => (kept ? '●' : '○')).join('');
  const shape = marks.length > MAX_MARKS ? `…${marks.slice(1 - MAX_MARKS)}` : marks;
  return [`Herding Cats ${name}`, `${starRow(turns - par)} ${shape} ${counted(turns, 'turn')}, par ${par}, ${help}`];
}

/** The words of the command that plays the same puzzle. */
export const puzzleCommand = (seed: string, setup: CatsSetup) => ['cats', ...invitation(seed, setup)[1].split(' ')];

function invitation(seed: string, setup: CatsSetup): readonly [name: string, flags: string] {
  const { day, daily } = dailyOf(seed, setup) ?? {};
  if (daily) return [`${daily} daily ${day}`, `--${daily} --day ${day}`];
  const level = levelOf(setup);
  if (level !== undefined) return [`· ${describeSetup(setup)}`, `--level ${level}`];
  const title = setup.origin?.kind === 'written' && setup.origin.title;
  return [`· ${title || describeHerd(setup)}`, `--puzzle ${setup.deal}`];
}
