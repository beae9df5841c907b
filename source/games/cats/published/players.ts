import type { MoveJudge } from '../../../kit/game/bot-api.js';
import { Random } from '../../../kit/rules/random.js';
import type { Bot } from '../../../kit/rules/rules.js';
import type { Coach } from '../engine/coach/advice.js';
import type { CatsMode, CatsSetup } from '../engine/setup.js';
import type { CatsSnapshot } from '../engine/snapshot.js';

const loadCoach = async (mode: CatsMode, setup: CatsSetup) =>
  (await import('../engine/coach/load-coach.js')).loadCoach(mode, setup);

export function catsPlayers(mode: CatsMode, seed: string, setup: CatsSetup): Record<string, Bot<CatsSnapshot>> {
  const random = new Random(seed, 'random dog');
  const wander = ({ legal }: CatsSnapshot) => random.pick(legal);
  let coach: Promise<Coach> | undefined;
  async function advised(snapshot: CatsSnapshot) {
    coach ??= loadCoach(mode, setup);
    return (await coach).advise(snapshot).best?.square ?? wander(snapshot);
  }
  return { coach: { choose: advised }, random: { choose: wander } };
}

/** A puzzle's score is the turns lost already, so only the games of chance need a judge. */
export async function loadJudge(mode: CatsMode, setup: CatsSetup): Promise<MoveJudge<CatsSnapshot> | null> {
  const { isSolved } = await import('../engine/solver/table.js');
  if (mode === 'puzzle' || !isSolved(mode, setup)) return null;
  const coach = await loadCoach(mode, setup);
  return {
    turnsLost(snapshot, square) {
      const { ratings, best } = coach.advise(snapshot);
      const chosen = ratings.find((rating) => rating.square === square);
      return chosen?.merit === 1 ? 0 : (chosen?.expectedTurns ?? 0) - (best?.expectedTurns ?? 0);
    },
  };
}
