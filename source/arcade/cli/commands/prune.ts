import { Refusal, WrongUsage } from '../../../kit/rules/refusal.js';
import { DAY_MS, dayAt } from '../../../kit/rules/seed.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { parseWholeNumber, wholeNumberInWords } from '../../../kit/rules/text/whole-number.js';
import { counted, grouped } from '../../../kit/rules/text/wording.js';
import { describeLocation } from '../../storage/location.js';
import type { AddCommand } from '../command.js';
import { type DatabaseFlags, databaseOption, locationOf } from '../remote/database-flag.js';

const DAYS = { least: 0, most: 36_500 };

interface Flags extends DatabaseFlags {
  readonly olderThan: string;
  readonly dryRun?: boolean;
}

export const addPrune: AddCommand = (program, { machine, stdout }, handle) => {
  if (!machine) return;
  const command = program
    .command('prune')
    .description('delete old saves, and old games that no table shows; servers may be running')
    .requiredOption('--older-than <days>', 'keep everything newer than this')
    .option('--dry-run', 'count, and delete nothing')
    .addOption(databaseOption());
  handle<Flags>(command, async (flags) => {
    const days = parseWholeNumber(flags.olderThan, DAYS);
    if (days === null) throw new WrongUsage(`--older-than takes days: ${wholeNumberInWords(DAYS)}`);
    const location = locationOf(flags, machine);
    const storage = machine.openStorage(location);
    const before = machine.clock.date() - days * DAY_MS;
    const { prune } = await import('../../storage/prune.js');
    const pruned = await prune(storage, before, flags);
    if (!pruned) throw new Refusal((await storage.health()).trouble ?? 'the database refused; run it again to go on');
    const { games, sharedMatches, saves } = pruned;
    const matches = `${grouped(sharedMatches)} shared ${sharedMatches === 1 ? 'match' : 'matches'}`;
    const what = `${counted(games, 'game')}, ${matches} and ${counted(saves, 'save')} up to ${dayAt(before)}`;
    stdout.write(`${flags.dryRun ? 'Would delete' : 'Deleted'} ${what} in ${printable(describeLocation(location))}.\n`);
  });
};
