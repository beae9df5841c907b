import { counted } from '../../../../kit/rules/text/wording.js';
import type { CatsMode } from '../setup.js';
import { oddsInWords, roughly } from '../wording.js';
import type { Advice, Basis, Review } from './advice.js';

/** Less than this many turns is not worth a remark. */
const NOTICEABLE_TURNS = 0.05;

/** The best square and its odds, in a sentence or two. */
export function hintInWords(mode: CatsMode, { basis, best, retreat }: Advice): string {
  if (!best?.expectedTurns) {
    const verdict = basis.kind === 'exact' ? 'No way from here' : 'No short way from here';
    return retreat > 0 ? `${verdict}: undo ${counted(retreat, 'turn')}.` : `${verdict}.`;
  }
  if (mode === 'puzzle') return `Try ${best.square}: it can win in ${counted(best.expectedTurns, 'turn')}.`;
  const outlook = `${oddsInWords(best.winNow)} to win now, about ${roughly(best.expectedTurns)} turns to go.`;
  return [`${basis.kind === 'exact' ? 'Best is' : 'Try'} ${best.square}: ${outlook}`, ...caveat(basis)].join(' ');
}

/** A finished game's skill and luck, a sentence to a line. */
export function reviewInWords(mode: CatsMode, review: Review): string[] {
  const { basis, turns, expectedTurns, lostByChoice, lostByLuck } = review;
  const [first] = turns;
  if (!first) return [];
  const span = (count: number) => (mode === 'puzzle' ? counted(count, 'turn') : `${roughly(Math.abs(count))} turns`);
  const right = turns.filter(({ turnsLost }) => turnsLost === 0).length;
  const worst = turns.reduce((worst, turn) => (turn.turnsLost > worst.turnsLost ? turn : worst));
  const moves = `${first.turn > 1 ? 'your last ' : ''}${counted(turns.length, 'move')}`;
  const cost = lostByChoice >= NOTICEABLE_TURNS ? `; the rest cost ${span(lostByChoice)}` : '';
  const lines = [`Skill: ${right} of ${moves} matched the coach${cost}.`];
  if (worst.turnsLost >= NOTICEABLE_TURNS) {
    lines.push(`Costliest: ${worst.choice} on turn ${worst.turn}, where ${worst.best} saves ${span(worst.turnsLost)}.`);
  }
  if (mode !== 'puzzle') {
    const dice = `the dice ${lostByLuck < 0 ? 'saved' : 'cost'} you ${span(lostByLuck)}`;
    const from = first.turn > 1 ? `turn ${first.turn}` : 'this deal';
    const par = mode === 'clowder' ? '; par is the mean of all deals' : '';
    lines.push(`Luck: ${dice}.`, `The coach expected ${span(expectedTurns)} from ${from}${par}.`);
  }
  return basis.kind === 'exact' ? lines : [...lines, 'These are estimates.'];
}

function caveat(basis: Basis): string[] {
  return basis.kind === 'exact' ? [] : [`The coach is estimating ${basis.what}.`];
}
