import { Refusal } from '../../../kit/rules/refusal.js';
import type { AddCommand } from '../command.js';

export const addPair: AddCommand = (program, host, handle) => {
  if (host.files.folder) return;
  const command = program.command('pair').description("print a one-time code that makes a browser this key's player");
  handle(command, async () => {
    const { hasKey, JOIN_CODE_MINUTES } = await import('../../storage/storage.js');
    const { storage, player, invitationTo } = host.venue();
    const link = invitationTo?.([]).link;
    if (!link) throw new Refusal('This arcade has no page for browsers.');
    if (!hasKey(player)) throw new Refusal('Only a player with an SSH key has a code. ssh-keygen makes a key.');
    const code = await storage.issueCode(player);
    if (!code) throw new Refusal("The arcade's database is away. Please try again later.");
    host.stdout.write(`${code}\n`);
    host.stderr.write(`Open ${link}, choose "SSH key" and type that code.\n`);
    host.stderr.write(`It works once, within ${JOIN_CODE_MINUTES} minutes. Whoever has it can play as you.\n`);
  });
};
