import type { BotApi } from '../../../kit/game/bot-api.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { type Command, PASS, type Strength } from '../../../kit/rules/rules.js';
import { botSource, type Runner, type Source } from '../../../kit/rules/runner.js';
import { Seating } from '../../../kit/rules/seating.js';
import { COMETS_MODES } from '../published/modes.js';

export { parseScript } from '../engine/script.js';

/** The fields of a script's line in the first two modes, in their order. In the others it is the whole state. */
const SHORT_LINE = [
  ...['frame', 'outcome', 'ship', 'shots', 'comets'],
  ...['score', 'lives', 'wave', 'multiplier', 'shield', 'power', 'saucers', 'saucerShots', 'pickups'],
  ...['size', 'kind', 'x', 'y', 'vx', 'vy', 'angle', 'age'],
];

/** The best built-in pilot of a match's mode. */
export function autopilotOf({ game, setup, seed }: MatchView): Source {
  const mode = Object.values(COMETS_MODES).find((each) => each.game === game);
  const [best] = Object.values(mode?.players(seed, setup) ?? {});
  if (!best) throw new Error(`${game.id} has no pilot`);
  return botSource(best);
}

/** A line of JSON for each frame, until the script or the game ends. The autopilot's keys add to the script's. */
export function* flyScript(
  mode: BotApi,
  runner: Runner,
  script: Iterable<Command>,
  autopilot = false,
  strength?: Strength,
) {
  const { match } = runner;
  const fields = mode === COMETS_MODES.classic || mode === COMETS_MODES.arcade ? SHORT_LINE : undefined;
  const pilot = autopilot ? autopilotOf(match) : null;
  if (pilot) match.noteAid('autopilot');
  const seating = new Seating(runner, { strength });
  seating.join(null);
  seating.fill();
  let held = PASS;
  runner.setSource(0, () => held | Number(pilot?.(match, 0) ?? PASS));
  for (held of script) {
    if (!runner.step()) return;
    yield JSON.stringify(mode.state(match.store.getState(), 0), fields);
  }
}
