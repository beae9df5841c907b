import { WrongUsage } from '../../../kit/rules/refusal.js';
import { printable } from '../../../kit/rules/text/printable.js';
import type { AddCommand } from '../command.js';
import { textCommandsOf } from '../games/flags.js';
import { openMenu } from '../open-menu.js';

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
    return openMenu(host, { flags, instead: textCommandsOf(host.catalogue) });
  });
};
