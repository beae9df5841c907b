import { makeHostKey } from '../../source/arcade/server/ssh/keys/host-key.js';
import { GAMES } from '../../source/games/catalogue.js';
import { arcade } from '../../source/games/comets/engine/arcade/arcade.js';
import { createAutopilot } from '../../source/games/comets/engine/autopilot.js';
import { systemClock } from '../../source/kit/rules/clock.js';
import { Match } from '../../source/kit/rules/match.js';
import { replayOf } from '../../source/kit/rules/replay/replay.js';
import { PASS } from '../../source/kit/rules/rules.js';
import { inProcessStorage } from '../../test/support/in-process-storage.js';
import type { Row } from '../row.js';
import { HEAVY_GUESTS } from './heavy-guests.js';
import { startSubjectServer } from './subject-server.js';

const LONG_GAME_TICKS = 5 * 60 * 60;

/** Stores five minutes of Arcade twice: as a game to continue, and played to its end as a replay to watch. */
async function storeLongGames(data: string, player: string): Promise<void> {
  const storage = inProcessStorage(GAMES, systemClock, data);
  const match = new Match(arcade, 'bench', {});
  const pilot = createAutopilot();
  const now = () => match.store.getState();
  while (now().steps < LONG_GAME_TICKS) {
    if (!match.play(pilot(now().snapshot))) throw new Error('the autopilot did not last five minutes');
  }
  await storage.save(player, 'unfinished', replayOf(match));
  while (!now().outcome) match.play(PASS);
  await storage.record(player, 'finished', replayOf(match));
  await storage.close();
}

/** The longest that each heavy guest keeps the games' thread from its timers. CPU time is what is judged. */
export async function blocks(cli: string): Promise<Row[]> {
  const key = makeHostKey();
  const server = await startSubjectServer(cli, (data) => storeLongGames(data, key.fingerprint));
  const rows: Row[] = [];
  try {
    for (const [name, guest] of Object.entries(HEAVY_GUESTS)) {
      const { cpuMs, wallMs } = await server.longestBlock(() => guest(server.port, { key: key.secret }));
      rows.push({
        measure: `Longest block: ${name}`,
        result: `${cpuMs.toFixed(0)} ms of CPU, ${wallMs.toFixed(0)} ms by the clock`,
      });
    }
  } finally {
    await server.stop();
  }
  return rows;
}
