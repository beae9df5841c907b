import { Option } from 'commander';
import { allRules } from '../../../kit/game/catalogue.js';
import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { describeLocation } from '../../storage/location.js';
import type { Storage } from '../../storage/storage.js';
import type { AddCommand } from '../command.js';
import type { Host, Machine } from '../host.js';
import { type DatabaseFlags, databaseOption, locationOf } from '../remote/database-flag.js';

/** The text of a kept game's replay file. */
async function replayFileOf(storage: Storage, id: string): Promise<string> {
  const { makeReplay } = await import('../../../kit/rules/replay/replay-file.js');
  const replay = /^[\w-]{1,64}$/.test(id) ? await storage.replay(id) : null;
  if (typeof replay === 'string') throw new Refusal(replay);
  if (replay) return makeReplay(replay);
  throw new Refusal(`no kept game has the id "${printable(id, 64)}"; "scores --json" gives each game's`);
}

interface Flags extends DatabaseFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly all?: boolean;
  readonly replay?: string;
}

async function printAll(flags: Flags, { catalogue, stdout, stderr }: Host, machine: Machine): Promise<void> {
  const { allScores, allScoresAsCsv, allScoresAsJson, allScoresAsText } = await import('../all-scores.js');
  const location = locationOf(flags, machine);
  const rows = await allScores(machine.openStorage(location), allRules(catalogue));
  if (rows.length === 0) stderr.write(`Nobody has finished a game in ${printable(describeLocation(location))}.\n`);
  stdout.write((flags.json ? allScoresAsJson : flags.csv ? allScoresAsCsv : allScoresAsText)(rows));
}

export const addScores: AddCommand = (program, host, handle) => {
  const command = program
    .command('scores')
    .description('print the score tables')
    .option('--json', 'print JSON')
    .addOption(new Option('--replay <id>', "print a kept game's replay file; --json gives the ids").conflicts('json'));
  const { machine } = host;
  if (machine) {
    command
      .addOption(new Option('--all', "every player's best in every table, with attempts and aids").conflicts('replay'))
      .addOption(new Option('--csv', 'with --all, print CSV').conflicts('json'))
      .addOption(databaseOption());
  }
  handle<Flags>(command, async (flags) => {
    const { json, replay, database, glyphs = 'braille' } = flags;
    if (flags.all && machine) return printAll(flags, host, machine);
    if (flags.csv) throw new WrongUsage('--csv goes with --all');
    if (database !== undefined && replay === undefined) throw new WrongUsage('--database goes with --all or --replay');
    const [{ gatherReport }, { reportAsJson }, { reportAsText }] = await Promise.all([
      import('../../app/scores/report.js'),
      import('../../app/scores/report-json.js'),
      import('../../app/scores/report-text.js'),
    ]);
    const venue = host.venue(machine && database !== undefined ? locationOf(flags, machine) : flags.data);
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
    if (machine && !json && report.stats.games === 0 && (await venue.storage.tables()).length > 0)
      host.stderr.write('Others have played here; "scores --all" lists every player.\n');
    host.stdout.write(json ? `${JSON.stringify(reportAsJson(report))}\n` : reportAsText(report, glyphs));
  });
};
