import { WrongUsage } from '../../../kit/rules/refusal.js';
import type { AddCommand } from '../command.js';

export const addJoin: AddCommand = (program, host, handle) => {
  // At home it is there only to say where it works.
  const command = program
    .command('join', { hidden: host.machine !== undefined })
    .description("join a friend's room")
    .argument('<code>', 'the six letters and digits that the room shows')
    .option('--plain', 'play a duel line by line, for pipes and screen readers');

  handle<{ readonly plain?: boolean }>(command, async (flags, [code = '']) => {
    const venue = host.venue(flags.data);
    if (!venue.lobby) throw new WrongUsage('rooms are on a server, as in: ssh -t HOST join CODE');
    const { joinByCode } = await import('../rooms/join-by-code.js');
    await joinByCode(host, venue.lobby, code, flags);
  });
};
