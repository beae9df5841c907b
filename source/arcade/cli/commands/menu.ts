import { WrongUsage } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { AddCommand } from '../command.js';
import { textCommandsOf } from '../games/flags.js';
import { openApp } from '../open-app.js';

export const addMenu: AddCommand = (program, host, handle) => {
  handle(program, (flags, [word]) => {
    if (word !== undefined) {
      const known = program
        .createHelp()
        .visibleCommands(program)
        .flatMap((command) => (command.name() === 'help' ? [] : command.name()))
        .join(', ');
      throw new WrongUsage(`unknown command "${printable(word, 40)}"; the commands are ${known}`);
    }
    const instead = textCommandsOf(host.catalogue);
    // A key whose connection dropped goes straight back to its seat.
    const place = host.machine ? undefined : host.venue().lobby;
    const kept = place?.keptRoom;
    return openApp(host, { flags, instead, screens: ({ menu, room }) => (place && kept ? room(place, kept) : menu()) });
  });
};
