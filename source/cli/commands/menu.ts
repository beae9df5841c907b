import { printable } from '../../core/printable.js';
import { WrongUsage } from '../../core/refusal.js';
import type { AddCommand } from '../command.js';
import { openApp } from '../open-app.js';

export const addMenu: AddCommand = (program, host, handle) => {
  handle(program, (flags, [word]) => {
    if (word !== undefined) {
      const known = program.commands.map((command) => command.name()).join(', ');
      throw new WrongUsage(`unknown command "${printable(word, 40)}"; the commands are ${known}`);
    }
    return openApp(host, { flags, instead: '"cats --plain" or "comets --script"', screens: ({ menu }) => menu() });
  });
};
