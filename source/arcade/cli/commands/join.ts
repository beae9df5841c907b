import { WrongUsage } from '../../../kit/rules/refusal.js';
import { waitFor } from '../../lobby/seat.js';
import type { AddCommand } from '../command.js';
import { openApp, terminalOf } from '../open-app.js';

export const addJoin: AddCommand = (program, host, handle) => {
  // Locally it exists only to say that it needs a server.
  const command = program
    .command('join', { hidden: host.machine !== undefined })
    .description("join a friend's room")
    .argument('<code>', 'the six letters and digits that the room shows')
    .option('--plain', 'play a game of turns line by line, for pipes and screen readers');

  handle<{ readonly plain?: boolean }>(command, async (flags, [code = '']) => {
    const venue = host.venue(flags.data);
    if (!venue.lobby) throw new WrongUsage('rooms are on a server, as in: ssh -t HOST join CODE');
    const { lobby } = venue;
    const instead = '--plain, in a game of turns';
    if (!flags.plain) terminalOf(host, instead);
    const seat = lobby.enter({ code });
    if (flags.plain) return (await import('../lines/play-by-line.js')).playSharedByLine(host, venue, seat);
    // A wrong code is refused as any bad input is, before the screen is taken over.
    if (!(await waitFor(seat, host.stop, ({ room }) => room))) return;
    await openApp(host, { flags, instead, screens: ({ room }) => room(lobby, seat) });
  });
};
