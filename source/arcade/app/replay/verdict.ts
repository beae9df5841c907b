import { type Match, playerAt, type SeatedPlayer } from '../../../kit/rules/match.js';
import type { Rules, SeatResult } from '../../../kit/rules/rules.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { aidsInWords, assistsOf } from '../play/standing.js';
import { durationOf } from './duration.js';

/** What a replay's commands were found to give, as lines of a name and a value. `named` adds its table's name. */
export function verdictOn({ game, seed, setup, store }: Match, named = false): string {
  const { outcome, steps, aids, players } = store.getState();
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
    result: outcome?.results
      ? resultOfShared(game, outcome.results, players)
      : score === null
        ? ending
        : `${ending}, ${game.ranking.format(score)}`,
    aids: aids.length > 0 ? `played ${aidsInWords(assistsOf(store.getState()))}, so unranked` : '',
  };
  return Object.entries(facts)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => `  ${name.padEnd(8)}${value}\n`)
    .join('');
}

/** Who won, and under that a line for everyone who had a seat, best first. */
function resultOfShared(
  { ranking, sharing }: Rules,
  results: readonly SeatResult[],
  players: readonly SeatedPlayer[],
): string {
  const nameOf = ({ seat, since, sitter }: SeatResult) => {
    const name = sitter === 'player' ? playerAt(players, seat, since)?.name : `${sitter} bot`;
    return name === undefined ? `seat ${seat}` : `${printable(name)} (seat ${seat})`;
  };
  const winners = results.filter(({ won }) => won).map(nameOf);
  const contest = winners.length > 0 ? `${winners.join(' and ')} won` : 'a draw';
  const lines = results
    .toSorted((a, b) => a.place - b.place)
    .map((each) => `${each.place}. ${nameOf(each)}, ${ranking.format(each.score)}${each.left ? ', left early' : ''}`);
  const crew = winners.length > 0 ? 'the crew won' : 'the crew lost';
  return [sharing?.sides === 'crew' ? crew : contest, ...lines].join(`\n${' '.repeat(10)}`);
}
