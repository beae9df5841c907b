import { once } from 'node:events';
import type { BotApi } from '../../../kit/game/bot-api.js';
import type { MatchView } from '../../../kit/rules/match.js';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import { type Command, PASS } from '../../../kit/rules/rules.js';
import { botSource, type Source } from '../../../kit/rules/runner.js';
import type { Seating } from '../../../kit/rules/seating.js';
import type { Host } from '../host.js';

const CHARACTERS_AT_ONCE = 32 * 1024;

/** The best built-in player of a mode. */
export function autopilotOf(mode: BotApi, { setup, seed }: MatchView): Source {
  const [best] = Object.values(mode.players(seed, setup));
  if (!best) throw new WrongUsage(`${mode.game.id} has no autopilot`);
  return botSource(best);
}

interface ScriptOptions {
  /** Its keys add to the script's. */
  readonly autopilot?: boolean;
  readonly fields?: string[];
}

/** A line of JSON for each frame, until the script or the game ends. */
export function* playScript(mode: BotApi, seating: Seating, script: Iterable<Command>, options: ScriptOptions = {}) {
  const { runner } = seating;
  const { match } = runner;
  const { autopilot, fields } = options;
  const pilot = autopilot ? autopilotOf(mode, match) : null;
  if (pilot) match.noteAid('autopilot');
  seating.join(null);
  seating.fill();
  let held = PASS;
  runner.setSource(0, () => held | Number(pilot?.(match, 0) ?? PASS));
  for (held of script) {
    if (!runner.step()) return;
    yield JSON.stringify(mode.state(match.store.getState(), 0), fields);
  }
}

/** Prints in batches, and between them lets a slow reader catch up and a signal be heard. */
export async function printAll(lines: Iterable<string>, { stdout, stop }: Host): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < CHARACTERS_AT_ONCE) continue;
    if (!stdout.write(batch)) await once(stdout, 'drain', { signal: stop }).catch(() => {});
    await new Promise(setImmediate);
    if (stop.aborted) return;
    batch = '';
  }
  stdout.write(batch);
}
