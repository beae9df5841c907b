import { KEYPAD } from '../board.js';
import type { CatsSetup, DiceMode } from '../setup.js';
import { isSolved } from '../solver/table.js';
import { roughly } from '../wording.js';
import type { Basis } from './advice.js';
import { lengths } from './lengths.generated.js';

interface Length {
  readonly basis: Basis;
  /** The mean from a random deal: with best play where exact, and by the coach's rule of thumb elsewhere. */
  readonly turns: number;
}

/** How long a game should take, which in Clowder is its par. It needs no table loaded. */
export function expectedLength(mode: DiceMode, setup: CatsSetup): Length {
  const basis: Basis = isSolved(mode, setup)
    ? { kind: 'exact' }
    : { kind: 'estimating', what: 'the length, from games with fewer cats or from simulated ones' };
  return { basis, turns: lengthCurve(mode, setup)(setup.cats) };
}

/** As in "9.8 turns with best play" and "roughly 41 turns (an estimate)". */
export function lengthInWords({ basis, turns }: Length): string {
  if (basis.kind === 'exact') return `${roughly(turns)} turns with best play`;
  return `roughly ${roughly(Number(turns.toPrecision(2))).replace(/\.0$/, '')} turns (an estimate)`;
}

/** Turns for any number of cats, whole or not: straight between the known points, and past them growing as on the keypad. */
export function lengthCurve(mode: DiceMode, { size, walk }: CatsSetup): (cats: number) => number {
  const pointsOf = (size: number) => lengths[mode][walk ? 'walking' : 'free'][size] ?? [];
  const points = pointsOf(size);
  const [[, shorter] = [0, 1], [, longer] = [0, 1]] = pointsOf(KEYPAD.size).slice(-2);
  return (cats) => {
    let [fewer, turns] = [1, 0];
    for (const [more, moreTurns] of points) {
      if (cats <= more) return turns + ((moreTurns - turns) * (cats - fewer)) / (more - fewer);
      [fewer, turns] = [more, moreTurns];
    }
    return turns * (longer / shorter) ** (cats - fewer);
  };
}
