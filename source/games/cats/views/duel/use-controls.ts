import { STRENGTHS, type Strength } from '../../../../kit/rules/rules.js';
import type { PlayerRole, Role, Start } from '../../../../kit/ui/game-screens.js';
import { type Hint, useKeyNames } from '../../../../kit/ui/hints.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { useKeys } from '../../../../kit/ui/use-keys.js';
import { USUAL_STRENGTH } from '../../engine/duel/duel.js';
import { useBoardKeys } from '../play/board-screen.js';
import { TYPING_HINTS } from '../play/hints.js';
import type { Phase } from '../play/input-state.js';
import type { DuelController } from './controller.js';
import { duelKeys } from './topic.js';

const { up, down, left, right, confirm } = commonKeys;

/** The computer's strength, for a player who is in no room and so may choose an opponent. */
export function strengthOf(role: Role): Strength | undefined {
  return role.kind === 'player' && role.setRunning ? (role.start.strength ?? USUAL_STRENGTH) : undefined;
}

/** The games that the opponent's two keys lead to. */
function otherStarts({ start, seats }: PlayerRole, strength: Strength): Record<'strength' | 'people', Start> {
  const alone = seats.length === 1;
  const next = alone ? STRENGTHS[(STRENGTHS.indexOf(strength) + 1) % STRENGTHS.length] : strength;
  return { strength: { ...start, people: 1, strength: next }, people: { ...start, people: alone ? 2 : 1 } };
}

/** Binds the keys of a duel for each of its phases, and returns the hints that name them. */
export function useControls(role: Role, controller: DuelController, phase: Phase): Hint[] {
  const nameOf = useKeyNames();
  const player = role.kind === 'player' ? role : null;
  const strength = strengthOf(role);
  const others = player && strength && otherStarts(player, strength);
  const playing = phase === 'playing';

  const change = (what: 'strength' | 'people') =>
    (playing || phase === 'won') &&
    others &&
    (() => controller.mayAbandon(nameOf(duelKeys[what])) && player.again(others[what]));

  useBoardKeys(controller, phase, {
    nudge: (across, upward) => controller.nudge(across, upward),
    confirm: () => controller.confirm(),
    again: () => player?.again(),
    isKept: () => false,
    ambiguous: false,
  });
  useKeys(duelKeys, {
    strength: change('strength'),
    people: change('people'),
    resign: playing && (() => controller.resign(nameOf(duelKeys.resign))),
  });

  if (phase === 'idle') return [];
  if (phase === 'typing') return TYPING_HINTS;
  const alone = player?.seats.length === 1;
  const opponents: Hint[] = alone
    ? [
        [duelKeys.strength, 'strength'],
        [duelKeys.people, 'two players'],
      ]
    : [[duelKeys.people, 'one player']];
  const choices = others ? opponents : [];
  if (phase === 'won') return [[confirm, 'rematch'], ...choices];
  return [[[left, up, down, right], 'select'], [confirm, 'go'], ...choices, [duelKeys.resign, 'resign']];
}
