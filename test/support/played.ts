import { existsSync, readFileSync } from 'node:fs';
import { autopilotOf as pilotOf } from '../../source/arcade/cli/games/script.js';
import { CATALOGUE } from '../../source/games/catalogue.js';
import { loadCoach } from '../../source/games/cats/engine/coach/load-coach.js';
import { CATS_GAMES } from '../../source/games/cats/engine/modes.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { createAutopilot } from '../../source/games/comets/engine/autopilot.js';
import { modeNamed } from '../../source/kit/game/catalogue.js';
import { Match } from '../../source/kit/rules/match.js';
import { Random } from '../../source/kit/rules/random.js';
import { replayOf } from '../../source/kit/rules/replay/replay.js';
import { parseReplay } from '../../source/kit/rules/replay/replay-file.js';

/** The file of a game's golden replay. */
export const goldenUrl = ({ id, rules }) =>
  new URL(`../games/golden/${id.replace('/', '-')}.rules-${rules}.replay`, import.meta.url);

export function goldenOf(game) {
  if (!existsSync(goldenUrl(game)))
    throw new Error(`${game.id} has no golden replay: run npx tsx .scripts/record-goldens.ts`);
  return parseReplay(readFileSync(goldenUrl(game)));
}

function playOut(match, choose) {
  for (let state = match.store.getState(); !state.outcome; state = match.store.getState()) {
    if (!match.play(choose(state))) throw new Error(`${match.game.id} refused a command at step ${state.steps}`);
  }
  return replayOf(match);
}

/** A finished game of Herding Cats, played as the coach would, though not marked as aided. */
export async function herded(mode, seed, fields = {}) {
  const game = CATS_GAMES[mode];
  const match = new Match(game, seed, game.parseSetup(fields));
  const coach = await loadCoach(mode, match.setup);
  return playOut(match, ({ snapshot }) => coach.advise(snapshot).best.square);
}

/** A finished game of Comets: the autopilot's for so many ticks, and then a careless player's. */
export function flown(seed, { game = arcade, setup = {}, carefulTicks = 300 } = {}) {
  const [pilot, random] = [createAutopilot(), new Random(seed, 'careless')];
  const match = new Match(game, seed, setup);
  const careless = () => random.below(game === arcade ? 64 : 16);
  return playOut(match, ({ snapshot, steps }) => (steps < carefulTicks ? pilot(snapshot) : careless()));
}

/** For a start's `autopilot`. */
export const autopilotOf = (match) => pilotOf(modeNamed(CATALOGUE, match.game.id), match);
