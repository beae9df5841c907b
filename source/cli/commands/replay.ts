import { basename } from 'node:path';
import { systemClock } from '../../core/clock.js';
import type { Match } from '../../core/match.js';
import { printable } from '../../core/printable.js';
import { Refusal } from '../../core/refusal.js';
import { checkEnding, matchAtStart, type Replay } from '../../core/replay.js';
import type { AddCommand } from '../command.js';
import type { Host } from '../host.js';
import { openApp } from '../open-app.js';
import { progressLine } from '../progress-line.js';

interface Flags {
  readonly verify?: boolean;
  readonly unlimited?: boolean;
}

async function blaming<Result>(path: string, work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (thrown) {
    throw thrown instanceof Refusal ? new Refusal(`${printable(path)}: ${thrown.message}`) : thrown;
  }
}

async function verify(match: Match, replay: Replay, { unlimited }: Flags, { stderr }: Host): Promise<void> {
  const { playThrough, TooMuchWork } = await import('../../core/play-through.js');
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
    .argument('<file>')
    .option('--verify', 'play it with no terminal, and check its result')
    .option('--unlimited', 'verify it even if that takes hours');

  handle<Flags>(command, async (flags, [path = '']) => {
    const [{ MOST_REPLAY_BYTES, parseReplay }, { GAMES }] = await Promise.all([
      import('../../core/replay-file.js'),
      import('../../games/catalogue.js'),
    ]);
    const file = folder.read(path, MOST_REPLAY_BYTES);
    const replay = await blaming(path, () => parseReplay(file));
    const match = await blaming(path, () => matchAtStart(replay, GAMES));
    if (!flags.verify) {
      return openApp(host, { flags, instead: '--verify', screens: (open) => open.replay(replay, basename(path)) });
    }
    await blaming(path, () => verify(match, replay, flags, host));
    const { verdictOn } = await import('../../app/replay/verdict.js');
    host.stdout.write(`${printable(path)}: verified\n${verdictOn(match)}`);
  });
};
