import type { Start } from '../../../kit/ui/game-screens.js';
import type { RoomPlan } from '../../lobby/room/round.js';

/** The room that a start asks for on a server. Null if it names a seed, the bots' strength or the number of players. */
export function roomPlanOf({ game, setup, seed, strength, people, autopilot, isPrivate }: Start): RoomPlan | null {
  if (!game.sharing || autopilot || people !== undefined) return null;
  if (isPrivate) return { game, setup, isPublic: false, seed, strength };
  return seed === undefined && strength === undefined ? { game, setup, isPublic: true } : null;
}
