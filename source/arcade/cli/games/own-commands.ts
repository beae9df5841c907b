import type { Options } from '../../../kit/game/bot-api.js';
import type { AddCommand } from '../command.js';
import { openApp } from '../open-app.js';
import { addFlags } from './flags.js';

/** Adds the commands that games have besides the one that plays them. */
export const addOwnCommands: AddCommand = (program, host, handle) => {
  const { files } = host;
  for (const own of host.catalogue.flatMap(({ commands = [] }) => commands)) {
    if (own.namesFile && !files.folder) continue;
    const { usage, description } = own.argument;
    const command = program.command(own.name).description(own.description).argument(usage, description);
    handle<Options>(addFlags(command, host, own.flags), (flags, args) =>
      own.run(args, flags, {
        files,
        sharedClock: host.machine ? undefined : host.venue().clock,
        print: (text) => host.stdout.write(text),
        warn: (text) => host.stderr.write(text),
        open: (screen, options) => openApp(host, { ...options, flags, screens: () => [screen] }),
      }),
    );
  }
};
