import type { Hue } from '../../../../kit/canvas/tone.js';
import type { DuelSnapshot } from '../../engine/duel/duel-engine.js';
import { homeAt, type Pair, SIDES, type Side } from '../../engine/duel/rules.js';
import { MARKS } from '../../engine/duel/wording.js';
import { signOf } from '../../engine/move-rule.js';
import { letterOf } from '../../engine/wording.js';
import { MOODS } from '../picture/animals.js';
import type { Cast } from '../picture/herd.js';
import type { Home } from '../picture/markings.js';

/** No cat has a coat of these. */
export const HUES: Pair<Hue> = ['red', 'green'];

const HOMES = SIDES.map((side): Home => ({ mark: MARKS[side], hue: HUES[side], hatch: side === 0 ? '/ ' : '\\ ' }));

export const homeOn = (square: number): Home | undefined => HOMES[homeAt(square) ?? -1];

/** The animals of a duel, as the player of the dog `you` sees them. */
export function castOf({ cats, dogs, moves, rolls, ending }: DuelSnapshot, you: Side | undefined): Cast {
  return {
    dogs: SIDES.map((side) => ({
      square: dogs[side],
      hue: HUES[side],
      names: [`${side === you ? 'YOU' : 'DOG'} ${MARKS[side]}`, `[${MARKS[side]}]`, MARKS[side]],
      mood: !ending || ending.winner === 'neither' ? 'watchful' : ending.winner === side ? 'happy' : 'smug',
    })),
    cats: cats.map((square, cat) => {
      const [move, roll] = [moves[cat], ending ? undefined : rolls[0]?.[cat]];
      const look = { cat, square, letter: letterOf(cat) };
      if (homeAt(square) !== null) return { ...look, mood: 'happy' };
      return { ...look, mood: move ? MOODS[move.reason] : 'watchful', deed: roll && signOf(roll) };
    }),
  };
}
