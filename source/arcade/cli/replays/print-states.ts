import type { BotApi } from '../../../kit/game/bot-api.js';
import type { Match } from '../../../kit/rules/match.js';
import { WrongUsage } from '../../../kit/rules/refusal.js';
import { checkEnding, type Replay, seek } from '../../../kit/rules/replay/replay.js';
import type { Host } from '../host.js';

/** In characters. Lines are written in batches, each once the reader has taken the last. */
const BATCH_LENGTH = 65_536;

/** Prints what a seat saw at the start of a replay and after each step, as lines of JSON. */
export async function printStates(mode: BotApi, match: Match, replay: Replay, wanted: number | undefined, host: Host) {
  const { stdout, stop } = host;
  const { id, seats } = match.game;
  const seat = wanted ?? replay.players?.find((player) => player.seat < seats)?.seat ?? 0;
  if (seat >= seats) throw new WrongUsage(`${id} has no seat ${seat}; its last is ${seats - 1}`);
  let batch = '';
  const flush = async () => {
    await new Promise((written) => stdout.write(batch, written));
    batch = '';
    // A file takes each write at once, so without this no signal would be heard.
    await new Promise(setImmediate);
  };
  try {
    for (let step = 0; step <= replay.steps; step++) {
      if (stop.aborted) return;
      seek(match, replay, step);
      batch += `${JSON.stringify(mode.state(match.store.getState(), seat))}\n`;
      if (batch.length >= BATCH_LENGTH) await flush();
    }
  } finally {
    await flush();
  }
  checkEnding(match, replay);
}
