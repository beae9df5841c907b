import { Option } from 'commander';
import { Refusal } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { Storage } from '../../storage/storage.js';
import type { AddCommand } from '../command.js';

/** The text of a kept game's replay file. */
async function replayFileOf(storage: Storage, id: string): Promise<string> {
  const { makeReplay } = await import('../../../kit/rules/replay/replay-file.js');
  const replay = /^[\w-]{1,64}$/.test(id) ? await storage.replay(id) : null;
  if (typeof replay === 'string') throw new Refusal(replay);
  if (replay) return makeReplay(replay);
  throw new Refusal(`no kept game has the id "${printable(id, 64)}"; "scores --json" gives each game's`);
}

export const addScores: AddCommand = (program, host, handle) => {
  const command = program
    .command('scores')
    .description('print the score tables')
    .option('--json', 'print JSON')
    .addOption(new Option('--replay <id>', "print a kept game's replay file; --json gives the ids").conflicts('json'));
  handle<{ json?: boolean; replay?: string }>(command, async ({ json, replay, data, glyphs = 'braille' }) => {
    const [{ gatherReport }, { reportAsJson }, { reportAsText }] = await Promise.all([
      import('../../app/scores/report.js'),
      import('../../app/scores/report-json.js'),
      import('../../app/scores/report-text.js'),
    ]);
    const venue = host.venue(data);
    let trouble: string | undefined;
    const stopListening = venue.storage.subscribe((event) => {
      if (event.type === 'trouble') trouble = event.message;
    });
    if (replay !== undefined) {
      const file = await replayFileOf(venue.storage, replay)
        .catch((thrown: unknown) => Promise.reject(trouble ? new Refusal(trouble) : thrown))
        .finally(stopListening);
      host.stdout.write(file);
      return;
    }
    const report = await gatherReport(venue).finally(stopListening);
    // A storage in trouble answers with empty tables, which a script would take for the truth.
    if (trouble && report.stats.games === 0) throw new Refusal(trouble);
    if (trouble) host.stderr.write(`${trouble}\n`);
    host.stdout.write(json ? `${JSON.stringify(reportAsJson(report))}\n` : reportAsText(report, glyphs));
  });
};
