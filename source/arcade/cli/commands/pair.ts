import { Option } from 'commander';
import { Refusal } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import { counted } from '../../../kit/rules/text/wording.js';
import type { Venue } from '../../app/venue.js';
import { hasKey, JOIN_CODE_MINUTES } from '../../storage/api/players.js';
import type { AddCommand, CommonFlags } from '../command.js';
import type { Host } from '../host.js';

const AWAY = "The arcade's database is away. Please try again later.";

interface Flags extends CommonFlags {
  readonly list?: boolean;
  readonly end?: string;
}

const timeInWords = (at: number) => `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

async function printCode({ storage, player, invitationTo }: Venue, host: Host): Promise<void> {
  const link = invitationTo?.([]).link;
  if (!link) throw new Refusal('This arcade has no page for browsers.');
  const code = await storage.issueCode(player);
  if (!code) throw new Refusal(AWAY);
  host.stdout.write(`${code}\n`);
  host.stderr.write(`Open ${link}, choose "SSH key" and type that code.\n`);
  host.stderr.write(`It works once, within ${JOIN_CODE_MINUTES} minutes. Whoever has it can play as you.\n`);
  host.stderr.write('"pair --list" shows your browsers, and "pair --end ID" signs one out.\n');
}

async function listPairings({ storage, player }: Venue, host: Host): Promise<void> {
  const pairings = await storage.pairings(player);
  if (!pairings) throw new Refusal(AWAY);
  if (pairings.length === 0) host.stderr.write('No browser is paired with this key.\n');
  for (const { id, since, seen } of pairings) {
    host.stdout.write(`${id}  last seen ${timeInWords(seen)}${since ? `, paired ${timeInWords(since)}` : ''}\n`);
  }
}

async function endPairings({ storage, player }: Venue, host: Host, id: string): Promise<void> {
  const ended = await storage.endPairings(player, id === 'all' ? null : id.toLowerCase());
  if (ended === null) throw new Refusal(AWAY);
  if (ended === 0 && id !== 'all') {
    throw new Refusal(`You have no pairing "${printable(id, 20)}". "pair --list" shows their ids.`);
  }
  host.stdout.write(`Ended ${counted(ended, 'pairing')}.\n`);
}

export const addPair: AddCommand = (program, host, handle) => {
  if (host.files.folder) return;
  const command = program
    .command('pair')
    .description("print a one-time code that makes a browser this key's player")
    .option('--list', 'list the browsers that are paired with this key')
    .addOption(new Option('--end <id>', 'end one pairing, or "all"').conflicts('list'));
  handle<Flags>(command, async ({ list, end }) => {
    const venue = host.venue();
    if (!hasKey(venue.player)) throw new Refusal('Only a player with an SSH key has a code. ssh-keygen makes a key.');
    if (end !== undefined) return endPairings(venue, host, end);
    return list ? listPairings(venue, host) : printCode(venue, host);
  });
};
