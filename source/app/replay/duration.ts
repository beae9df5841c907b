import { type Game, ticksPerSecond } from '../../core/game.js';

/** So many steps of a game as a time, "1:05", or as a count of moves. */
export function durationOf(steps: number, game: Game): string {
  if (game.pace.by === 'turn') return String(steps);
  const seconds = Math.floor(steps / ticksPerSecond(game));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
