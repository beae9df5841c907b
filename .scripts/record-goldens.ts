// Records a golden replay for each mode whose current rules have none: `npx tsx .scripts/record-goldens.ts [OPTIONS]`.
// OPTIONS is JSON, as in '{"cats":4}', for a mode whose usual game would take too long.
// It replaces no file. A golden that stops verifying means that the rules changed, and their version must go up.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { CATALOGUE } from '../source/games/catalogue.js';
import { chooseGame } from '../source/kit/game/bot-api.js';
import { systemClock } from '../source/kit/rules/clock.js';
import { Match } from '../source/kit/rules/match.js';
import { replayOf } from '../source/kit/rules/replay/replay.js';
import { makeReplay } from '../source/kit/rules/replay/replay-file.js';
import { botSource } from '../source/kit/rules/runner.js';
import { Seating } from '../source/kit/rules/seating.js';
import { goldenUrl } from '../test/support/played.js';

/** The best built-in player has the first steps, and the worst the rest, so that every game comes to an end. */
const STEPS = { careful: 50_000, most: 200_000 };
const files = { folder: null, packaged: (name: string) => readFileSync(new URL(`../${name}`, import.meta.url)) };
const options = { seed: 'golden', ...JSON.parse(process.argv[2] ?? '{}') };

for (const mode of CATALOGUE.flatMap(({ modes }) => modes)) {
  const { game } = mode;
  if (existsSync(goldenUrl(game))) continue;
  const { setup, seed = 'golden' } = chooseGame(mode, options, files, Date.now());
  const match = new Match(game, seed, setup);
  const seating = new Seating(match, systemClock);
  const { runner } = seating;
  seating.join(null);
  seating.fill();
  const players = Object.values(mode.players(seed, setup)).map(botSource);
  const steps = () => match.store.getState().steps;
  runner.setSource(0, (view, seat) => players.at(steps() < STEPS.careful ? 0 : -1)?.(view, seat) ?? null);
  while (steps() < STEPS.most && (await runner.step()));

  const replay = replayOf(match);
  if (!replay.outcome) throw new Error(`${game.id} is not over after ${steps()} steps; give it easier options`);
  writeFileSync(goldenUrl(game), makeReplay(replay));
  console.log(`${game.id}, rules ${game.rules}: ${replay.steps} steps, ${JSON.stringify(replay.outcome)}`);
}
