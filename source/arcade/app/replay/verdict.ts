import type { Match } from '../../../kit/rules/match.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { aidsInWords, helpersOf } from '../play/standing.js';
import { durationOf } from './duration.js';

/** What a replay's commands were found to give, as lines of a name and a value. `named` adds its table's name. */
export function verdictOn({ game, seed, setup, store }: Match, named = false): string {
  const { outcome, steps, aids } = store.getState();
  const score = outcome?.score ?? null;
  const ending = outcome ? (outcome.won ? 'won' : 'lost') : 'unfinished';
  const facts = {
    game: `${game.title}, rules ${game.rules}`,
    setup: printable(game.ranking.table(setup)),
    name: named ? printable(game.ranking.name?.(setup) ?? '') : '',
    seed: printable(seed, 64),
    length:
      game.pace.by === 'turn'
        ? `${steps} ${steps === 1 ? 'move' : 'moves'}`
        : `${durationOf(steps, game)} (${steps} ticks)`,
    result: score === null ? ending : `${ending}, ${game.ranking.format(score)}`,
    aids: aids.length > 0 ? `played ${aidsInWords(helpersOf(store.getState()))}, so unranked` : '',
  };
  return Object.entries(facts)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => `  ${name.padEnd(8)}${value}\n`)
    .join('');
}
