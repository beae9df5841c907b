import { loadCoach } from '../../../../source/games/cats/engine/coach/load-coach.js';
import { round } from '../../../../source/games/cats/engine/modes.js';

const coach = await loadCoach('clowder', round.parseSetup({}));

export const perfectPlay = (snapshot) => coach.advise(snapshot).best.square;

export function scoreOfRound(seed, choose) {
  const engine = round.start(seed, round.parseSetup({}));
  while (!engine.outcome) engine.step([choose(engine.snapshot())]);
  return engine.outcome.score;
}
