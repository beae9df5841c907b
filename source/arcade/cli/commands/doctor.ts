import type { AddCommand } from '../command.js';
import { textCommandsOf } from '../games/flags.js';
import { openApp } from '../open-app.js';

export const addDoctor: AddCommand = (program, host, handle) => {
  handle(program.command('doctor').description('test this terminal, and say how to fix what is missing'), (flags) =>
    openApp(host, { flags, instead: textCommandsOf(host.catalogue), screens: ({ doctor }) => doctor() }),
  );
};
