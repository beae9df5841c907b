import type { Outcome, SeatResult } from '../../../../kit/rules/rules.js';
import { grouped } from '../../../../kit/rules/text/wording.js';
import { cut } from '../../../../kit/ui/fitted.js';
import type { SharedSnapshot } from '../../engine/multiplayer/snapshot.js';
import type { Result } from '../mode-view.js';
import type { Moment } from '../picture/mode-picture.js';
import { clockTime } from '../picture/status.js';
import { type Finisher, Finishers, Podium } from './podium.js';
import { ordinal } from './readings.js';
import { NOBODY, type Roster, YOU } from './roster.js';

/** Those who stayed; or, of a round that everyone left, the last in each seat. */
function lastResults({ results = [] }: Outcome): SeatResult[] {
  const stayed = results.filter(({ left }) => !left);
  const last = stayed.length > 0 ? stayed : [...new Map(results.map((result) => [result.seat, result])).values()];
  return last.sort((a, b) => a.place - b.place);
}

export function finishersOf({ seats, round }: SharedSnapshot, outcome: Outcome, roster: Roster): Finisher[] {
  return lastResults(outcome).map((result) => {
    const { seat, place, score, sitter } = result;
    const badge = roster.badgeOf(result);
    const state = seats[seat];
    return {
      badge: sitter === 'player' ? badge : { ...badge, name: `${badge.name} (${sitter})` },
      seat,
      place: round && place,
      score: round ? score : (state?.player.score ?? score),
      note: state ? `${state.feats} ${round ? 'downed' : 'saved'}, ${state.losses} lost` : '',
    };
  });
}

/** A crew keeps the points of pilots who gave up their seats, and with a row for those the rows add up to its score. */
function crewRows(finishers: readonly Finisher[], { seats, totalScore }: SharedSnapshot): readonly Finisher[] {
  const seated = finishers.filter(({ seat }) => seats[seat]);
  const score = seated.reduce((rest, each) => rest - each.score, totalScore);
  const badge = { ...NOBODY, name: 'Earlier pilots' };
  return score > 0 && seated.length > 0 ? [...seated, { badge, seat: -1, place: null, score, note: '' }] : seated;
}

function meleeTitle(finishers: readonly Finisher[], { results = [] }: Outcome): string {
  const [winner, equal] = finishers.filter(({ place }) => place === 1);
  if (results.every(({ left }) => left)) return 'The round was cut short.';
  if (!winner || winner.score === 0) return 'Nobody scored.';
  if (equal) return 'A tie for first.';
  if (winner.badge.own && winner.badge.name === YOU) return 'You win!';
  return `${cut(winner.badge.name, 20)} wins.`;
}

export function meleeEnding(finishers: readonly Finisher[], outcome: Outcome) {
  const [own, second] = finishers.filter(({ badge }) => badge.own);
  const won = outcome.results?.some(({ won, seat }) => won && seat === own?.seat) ?? false;
  if (!own || second || own.score === 0) return { text: 'TIME!', won: won || !own };
  return { text: won ? 'YOU WIN!' : `${ordinal(own.place ?? 1).toUpperCase()} PLACE`, won };
}

export function resultOf({ snapshot, seconds }: Moment<SharedSnapshot>, outcome: Outcome, roster: Roster): Result {
  const finishers = finishersOf(snapshot, outcome, roster);
  if (snapshot.round) {
    return {
      title: meleeTitle(finishers, outcome),
      figures: [],
      more: <Podium finishers={finishers} />,
      again: 'rematch',
    };
  }
  return {
    title: outcome.results?.every(({ left }) => left) ? 'The game was cut short.' : 'The whole crew is out.',
    figures: [
      ['Score', grouped(snapshot.totalScore)],
      ['Wave', String(snapshot.arcade.wave)],
      ['Time', clockTime(seconds)],
    ],
    more: <Finishers finishers={crewRows(finishers, snapshot)} rowsTaken={2} />,
  };
}
