import { WrongUsage } from '../../../../kit/rules/refusal.js';
import { finish } from '../../../../kit/rules/work.js';
import type { DiceMode } from '../setup.js';
import { byCats as free } from './classic.generated.js';
import { byCats as walking } from './classic-walking.generated.js';
import { catsToSolve, type Odds, oddsBy } from './odds.js';
import { clowderTable, unpack } from './table.js';

/** `odds` with no waiting, for the library. Importing this loads every table, which the app does only on demand. */
export function oddsAtOnce(given: readonly number[], mode: DiceMode, walk: boolean): Odds {
  if (!Array.isArray(given)) throw new WrongUsage('odds takes a list with a square for each cat, as in [1, 1, 5]');
  if (mode !== 'classic' && mode !== 'clowder') throw new WrongUsage('the solver knows the modes classic and clowder');
  const cats = catsToSolve(given, mode);
  const table =
    mode === 'clowder' ? clowderTable(walk) : finish(unpack(mode, cats.length, (walk ? walking : free)[cats.length]));
  return oddsBy(table, cats, mode);
}
