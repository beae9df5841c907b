import { basename } from 'node:path';
import { printable } from '../../core/printable.js';
import { Refusal } from '../../core/refusal.js';
import { matchAtStart, verifyReplay } from '../../core/replay.js';
import type { AddCommand } from '../command.js';
import { openApp } from '../open-app.js';

function blaming<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    throw thrown instanceof Refusal ? new Refusal(`${printable(path)}: ${thrown.message}`) : thrown;
  }
}

export const addReplay: AddCommand = (program, host, handle) => {
  const { folder } = host.files;
  if (!folder) return;
  const command = program
    .command('replay')
    .description('watch a game that --record saved')
    .argument('<file>')
    .option('--verify', 'play it with no terminal, and check its result');

  handle<{ verify?: boolean }>(command, async (flags, [path = '']) => {
    const [{ MOST_REPLAY_BYTES, parseReplay }, { GAMES }] = await Promise.all([
      import('../../core/replay-file.js'),
      import('../../games/catalogue.js'),
    ]);
    const file = folder.read(path, MOST_REPLAY_BYTES);
    const replay = blaming(path, () => parseReplay(file));
    const match = blaming(path, () => (flags.verify ? verifyReplay : matchAtStart)(replay, GAMES));
    if (!flags.verify) {
      return openApp(host, { flags, instead: '--verify', screens: (open) => open.replay(replay, basename(path)) });
    }
    const { verdictOn } = await import('../../app/replay/verdict.js');
    host.stdout.write(`${printable(path)}: verified\n${verdictOn(match)}`);
  });
};
