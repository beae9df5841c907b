import { makeHostKey } from '../../source/arcade/server/ssh/keys/host-key.js';
import { classic, FRAME_MS } from '../../source/games/comets/engine/classic.js';
import { LEFT, RIGHT } from '../../source/games/comets/engine/command.js';
import { systemClock } from '../../source/kit/rules/clock.js';
import { Match } from '../../source/kit/rules/match.js';
import { Random } from '../../source/kit/rules/random.js';
import { replayOf } from '../../source/kit/rules/replay/replay.js';
import { inProcessStorage } from '../../test/support/in-process-storage.js';

const STEPS = (10 * 60 * 1000) / FRAME_MS;

/** Ten minutes of Classic. Its comets keep to lanes beside the ship, so it lasts while the player only turns. */
export function longGame() {
  const random = new Random('bench', 'long game');
  const lane = (x: number, index: number) => ({ size: index % 3 ? 'Small' : 'Large', x, y: x, vx: 0, vy: 1 + x / 400 });
  const comets = [30, 80, 130, 180, 320, 370, 420, 470].map(lane);
  const match = new Match(classic, 'bench', classic.parseSetup({ source: 'lanes', comets }));
  for (let step = 0, keys = 0; step < STEPS; step++) {
    if (random.below(5) === 0) keys = random.pick([0, LEFT, RIGHT]);
    if (!match.play(keys)) throw new Error('the long game ended');
  }
  return replayOf(match);
}

/** Saves a long game for each of so many new players, and answers with their keys. */
export async function saveLongGames(data: string, players: number): Promise<string[]> {
  const storage = inProcessStorage([classic], systemClock, data);
  const [replay, keys] = [longGame(), Array.from({ length: players }, () => makeHostKey())];
  for (const { fingerprint } of keys) await storage.save(fingerprint, 'long', replay);
  await storage.close();
  return keys.map(({ secret }) => secret);
}
