import { basename, resolve } from 'node:path';
import { Option } from 'commander';
import { allRules, findGame, modeNamed } from '../../../kit/game/catalogue.js';
import { systemClock } from '../../../kit/rules/clock.js';
import { filesIn } from '../../../kit/rules/listed-files.js';
import type { Match } from '../../../kit/rules/match.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { checkEnding, matchAtStart, type Replay } from '../../../kit/rules/replay/replay.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { IN_MEMORY } from '../../storage/location.js';
import type { AddCommand } from '../command.js';
import { forEachFile } from '../each-file.js';
import type { Host } from '../host.js';
import { openApp } from '../open-app.js';
import { progressLine } from '../progress-line.js';
import { wholeNumber } from '../whole-number-flag.js';

interface Flags {
  readonly verify?: boolean;
  readonly export?: string;
  readonly unlimited?: boolean;
  readonly states?: boolean;
  readonly seat?: number;
}

const NO_REPLAY = /\.(?:cast|cfg|csv|docx?|gif|html|jpe?g|pdf|png|xlsx?|zip)$/i;

async function blaming<Result>(path: string, work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (thrown) {
    throw thrown instanceof Refusal && !(thrown instanceof WrongUsage)
      ? new Refusal(`${printable(path)}: ${thrown.message}`)
      : thrown;
  }
}

async function verify(match: Match, replay: Replay, { unlimited }: Flags, { stderr }: Host): Promise<void> {
  const { playThrough, TooMuchWork } = await import('../../../kit/rules/replay/play-through.js');
  const line = progressLine('Verifying', stderr, systemClock);
  try {
    await playThrough(match, replay, { progressed: line.show, ...(unlimited && { mostWork: Infinity }) });
  } catch (thrown) {
    throw thrown instanceof TooMuchWork ? new Refusal(`${thrown.message}; --unlimited lifts it`) : thrown;
  } finally {
    line.wipe();
  }
  checkEnding(match, replay);
}

export const addReplay: AddCommand = (program, host, handle) => {
  const { folder } = host.files;
  if (!folder) return;
  const command = program
    .command('replay')
    .description('watch a game that --record saved')
    .argument('<file...>', 'with --verify, any number of files and folders')
    .option('--verify', 'play it with no terminal, and check its result')
    .option('--unlimited', 'verify it even if that takes hours')
    .addOption(new Option('--export <file>', 'write it as an asciicast, for asciinema').conflicts('verify'))
    .addOption(new Option('--states', "print each step's state as a line of JSON").conflicts(['verify', 'export']))
    .option('--seat <n>', 'with --states, whose view of a shared game', wholeNumber({ least: 0, most: 255 }));

  handle<Flags>(command, async (flags, paths) => {
    const { MAX_REPLAY_BYTES, parseReplay } = await import('../../../kit/rules/replay/replay-file.js');
    const open = async (path: string) => {
      const file = folder.read(path, MAX_REPLAY_BYTES);
      const replay = await blaming(path, () => parseReplay(file));
      return { replay, match: await blaming(path, () => matchAtStart(replay, allRules(host.catalogue))) };
    };
    if (flags.states) {
      if (paths.length > 1) throw new WrongUsage('--states takes one replay at a time');
      const [path = ''] = paths;
      const { replay, match } = await open(path);
      const { printStates } = await import('../replays/print-states.js');
      await blaming(path, () => printStates(modeNamed(host.catalogue, match.game.id), match, replay, flags.seat, host));
      return undefined;
    }
    if (flags.seat !== undefined) throw new WrongUsage('--seat goes with --states');
    if (flags.export !== undefined) {
      const [path, out] = [paths[0] ?? '', flags.export];
      if (paths.length > 1) throw new WrongUsage('one replay is exported at a time');
      if (resolve(path) === resolve(out)) throw new WrongUsage('--export would write over the replay itself');
      if (!host.machine) throw new WrongUsage('--export cannot be run from inside another command');
      const { replay, match } = await open(path);
      const { castOf, checkCastable } = await import('../replays/cast.js');
      folder.checkWritable(out);
      await blaming(path, () => checkCastable(replay, match.game));
      await blaming(path, () => verify(match, replay, flags, host));
      const line = progressLine('Exporting', host.stderr, systemClock);
      const storage = host.machine.openStorage(IN_MEMORY);
      const casting = { replay, game: match.game, title: basename(path), flags, storage, progressed: line.show };
      folder.write(out, await castOf(casting, host).finally(line.wipe));
      host.stderr.write(`Wrote ${printable(out)}; "asciinema play" plays it.\n`);
      return undefined;
    }
    if (!flags.verify) {
      if (paths.length > 1) throw new WrongUsage('one replay is watched at a time; --verify takes several');
      const [path = ''] = paths;
      const { replay } = await open(path);
      await openApp(host, { flags, instead: '--verify', screens: (screens) => screens.replay(replay, basename(path)) });
      return undefined;
    }
    const { verdictOn } = await import('../../app/replay/verdict.js');
    return forEachFile(paths, host, {
      kind: 'replays',
      // A replay may have any name, so all is tried but what is plainly something else.
      within: (path) => filesIn(folder, path)?.filter((file) => !NO_REPLAY.test(file)) ?? null,
      async run(path, isOneOfMany) {
        const { replay, match } = await open(path);
        await blaming(path, () => verify(match, replay, flags, host));
        const isLevel = findGame(host.catalogue, match.game).levelFolders?.isLevel?.(match.setup);
        host.stdout.write(`${printable(path)}: verified\n${verdictOn(match, isOneOfMany || isLevel)}`);
      },
    });
  });
};
