import { grouped } from '../../../kit/rules/text/wording.js';
import { expectedLength, lengthInWords } from '../engine/coach/length.js';
import type { GameName } from '../engine/modes.js';
import type { CatsSetup, DiceMode } from '../engine/setup.js';
import { roughly } from '../engine/wording.js';

export const MODE_NAMES: Readonly<Record<GameName, string>> = {
  clowder: 'Clowder',
  puzzle: 'Puzzle',
  classic: 'Classic',
  round: 'Round',
};

const SECONDS_IN: readonly (readonly [unit: string, seconds: number])[] = [
  ['years', 365.25 * 24 * 3600],
  ['days', 24 * 3600],
  ['hours', 3600],
];

/** How long a game should take. When that is hours or more, it lets the player in on the joke. */
export function outlook(mode: DiceMode, setup: CatsSetup): string {
  const length = expectedLength(mode, setup);
  const { basis, turns } = length;
  const span = SECONDS_IN.find(([, seconds]) => turns >= 2 * seconds);
  if (!span) return `Expect ${lengthInWords(length)}.`;
  const [unit, seconds] = span;
  const expected =
    basis.kind === 'exact' ? `Perfect play averages ${grouped(turns)} turns` : `Expect ${lengthInWords(length)}`;
  return `${expected}: ${roughly(Number((turns / seconds).toPrecision(2))).replace(/\.0$/, '')} ${unit} at one a second. Clowder is kinder.`;
}
