import { once } from 'node:events';
import { Option } from 'commander';
import type { CometsMode } from '../../../games/comets/engine/command.js';
import { COMETS_FLAGS } from '../../../games/comets/published/flags.js';
import type { Folder } from '../../../kit/rules/files.js';
import { Match } from '../../../kit/rules/match.js';
import { Runner } from '../../../kit/rules/runner.js';
import { pickSeed } from '../../../kit/rules/seed.js';
import type { AddCommand } from '../command.js';
import {
  addFlags,
  addGameFlags,
  checkRecordable,
  companyOf,
  type GameFlags,
  modeOf,
  recording,
  startOf,
} from '../game-flags.js';
import type { Host } from '../host.js';
import { openApp } from '../open-app.js';

interface Flags extends GameFlags<CometsMode> {
  readonly level?: string;
  readonly ghost?: string;
  readonly script?: string;
  readonly autopilot?: boolean;
}

const CHARACTERS_AT_ONCE = 32 * 1024;

/** Prints in batches, and between them lets a slow reader catch up and a signal be heard. */
async function printAll(lines: Iterable<string>, { stdout, stop }: Host): Promise<void> {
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

async function race(folder: Folder, path: string, flags: Flags, host: Host): Promise<void> {
  const [{ checkAgrees, raceOf }, { autopilotOf }] = await Promise.all([
    import('../ghost-flag.js'),
    import('../../../games/comets/commands/script.js'),
  ]);
  const start = { ...(await raceOf(folder, path, host)), autopilot: flags.autopilot ? autopilotOf : undefined };
  checkAgrees(start, flags);
  await recording(host, flags, (venue) =>
    openApp(host, { flags, venue, instead: 'replay --verify', screens: (screens) => screens.game(start) }),
  );
}

export const addComets: AddCommand = (program, host, handle) => {
  const command = program.command('comets').description('play Comets');
  addGameFlags(
    command,
    host,
    ['classic', 'arcade', 'voyage', 'melee', 'coop'],
    "today's Arcade or Voyage, the same for everyone",
  );
  addFlags(command, host, COMETS_FLAGS)
    .option('--autopilot', 'watch the autopilot fly')
    .option('--script <keys>', 'play keys such as "UL*20 F*1 -*30" with no terminal, printing each frame as JSON');
  const { folder } = host.files;
  const ghost = new Option('--ghost <file>', 'race a replay, in its own mode, seed and layout');
  if (folder) command.addOption(ghost.conflicts(['daily', 'layout', 'level', 'script', 'bots', 'players', 'private']));

  handle<Flags>(command, async (flags) => {
    if (folder && flags.ghost !== undefined) return race(folder, flags.ghost, flags, host);
    const name = modeOf(flags, 'arcade', 'voyage');
    const [{ COMETS_MODES }, { autopilotOf, flyScript, parseScript }] = await Promise.all([
      import('../../../games/comets/published/modes.js'),
      import('../../../games/comets/commands/script.js'),
    ]);
    const mode = COMETS_MODES[name];
    const script = flags.script === undefined ? null : parseScript(flags.script, name);
    const { autopilot } = flags;

    await recording(host, flags, async (given) => {
      const { game, setup, seed, files } = startOf(mode, flags, host, given);
      const venue = { ...given, files };
      const company = companyOf(game, flags, venue);
      if (!script) {
        const start = { game, setup, seed, ...company, autopilot: autopilot ? autopilotOf : undefined };
        const isChoosing = files !== host.files && flags.level === undefined && !autopilot;
        return openApp(host, {
          flags,
          venue,
          instead: '--script',
          screens: (screens) => (isChoosing ? screens.levels() : screens.game(start)),
        });
      }
      if (flags.record !== undefined) await checkRecordable(script.frames, game);
      const match = new Match(game, seed ?? pickSeed(venue.random), setup);
      if (seed === undefined) host.stderr.write(`seed ${match.seed}\n`);
      const leave = venue.onMatch?.(match);
      await printAll(
        flyScript(mode, new Runner(match, venue.clock), script, autopilot, company.strength),
        host,
      ).finally(leave);
    });
  });
};
