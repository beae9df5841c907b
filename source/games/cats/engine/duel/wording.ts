import { playerAt, type SeatedPlayer } from '../../../../kit/rules/match.js';
import type { Strength } from '../../../../kit/rules/rules.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import type { Square } from '../board.js';
import { either } from '../wording.js';
import type { DuelSnapshot } from './duel-engine.js';
import { BOARD, CATS_TO_WIN, homeAt, MAX_TURNS, type Pair, rivalOf, type Side, scoresOf } from './rules.js';

/** What the dogs and their homes are called, as in noughts and crosses. */
export const MARKS: Pair<string> = ['X', 'O'];

export const LOST = "You've lost.";

export const RULES = [
  'Take turns to walk your dog one step, or stay, on the lawn between the two homes.',
  "Each cat on the lawn then heeds that dog by a roll that is on show, and given a choice goes towards the dog's home.",
  `A cat that reaches a home stays there: the first dog with ${CATS_TO_WIN} wins, or the one with more after ${MAX_TURNS} turns.`,
] as const;

export interface Company {
  /** The seats played from here. */
  readonly seats: readonly number[];
  readonly players: readonly SeatedPlayer[];
  /** Of the built-in bot, where that is known. */
  readonly strength?: Strength;
}

/** Who plays a dog, or nothing where its mark is all there is to say. */
export function playerOf(side: Side, { seats, players, strength }: Company): string {
  if (seats.length === 1 && seats[0] === side) return 'You';
  const named = playerAt(players, side);
  if (named) return `${printable(named.name)}${named.program ? ' (bot)' : ''}`;
  if (seats.length === 0 || seats.includes(side)) return '';
  return strength ? `Computer, ${strength}` : 'Computer';
}

/** Why the dog to move may not take a square, if it may not. */
export function objectionTo(square: Square, { legal, dogs }: DuelSnapshot): string | null {
  if (legal.includes(square)) return null;
  if (!BOARD.squares.includes(square)) return `Squares are 1 to ${BOARD.last}.`;
  if (homeAt(square) !== null) return `Dogs keep out of the homes. Go to ${either(legal)}.`;
  return `${dogs.includes(square) ? 'The other dog is there' : 'That is too far'}. Go to ${either(legal)}.`;
}

const DEPARTED = { late: 'ran out of time', away: 'lost the connection' };

/** As in "Dog X wins, 3 to 1." */
export function endingInWords(snapshot: DuelSnapshot, players: readonly SeatedPlayer[] = []): string {
  const { winner = 'neither', resigned = [] } = snapshot.ending ?? {};
  const scores = scoresOf(snapshot);
  if (players.some(({ left }) => left === 'outage')) return 'The server stopped the game, so nobody wins.';
  if (winner === 'neither') return resigned.length > 0 ? 'Both dogs resigned.' : `A draw, ${scores[0]} all.`;
  const left = playerAt(players, rivalOf(winner))?.left;
  const deed = left && left !== 'outage' ? DEPARTED[left] : 'resigned';
  if (resigned.length > 0) return `Dog ${MARKS[rivalOf(winner)]} ${deed}, so dog ${MARKS[winner]} wins.`;
  const when = scores[winner] < CATS_TO_WIN ? ` after ${MAX_TURNS} turns` : '';
  return `Dog ${MARKS[winner]} wins${when}, ${scores[winner]} to ${scores[rivalOf(winner)]}.`;
}
