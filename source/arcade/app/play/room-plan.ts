import type { Start } from '../../../kit/ui/game-screens.js';
import type { RoomPlan } from '../../lobby/room/round.js';

/** The room that a start asks for on a server. Whoever picks the seed, the bots or the hands plays by themselves. */
export function roomPlanOf({ game, setup, seed, strength, people, autopilot, isPrivate }: Start): RoomPlan | null {
  if (!game.sharing || autopilot || people !== undefined) return null;
  if (isPrivate) return { game, setup, isPublic: false, seed, strength };
  return seed === undefined && strength === undefined ? { game, setup, isPublic: true } : null;
}
