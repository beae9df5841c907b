import { Option } from 'commander';
import type { ScreenOptions } from '../../headless/screen.js';
import { IN_MEMORY } from '../../storage/location.js';
import type { AddCommand } from '../command.js';

interface Flags extends Pick<ScreenOptions, 'keyboard'> {
  readonly size: string;
  readonly keys?: string;
  readonly color?: boolean;
}

export const addSnapshot: AddCommand = (program, host, handle, run) => {
  const { machine, files, catalogue } = host;
  if (!machine) return;
  const command = program
    .command('snapshot')
    .description('print a screen as text, the same on every machine and day')
    .usage('[options] [-- command...]')
    .argument('[command...]', 'what to open (default: the menu)')
    .option('--size <size>', 'columns and rows', '80x24')
    .option('--keys <keys>', 'such as "5 enter wait:500 hold:up release:up click:40,12 resize:60x20"')
    .option('--color', 'keep the colours, as escape sequences')
    .addOption(new Option('--keyboard <kind>', 'kitty reports releases').choices(['kitty', 'presses']));

  handle<Flags>(command, async ({ size, keys = '', keyboard, color, glyphs, calm }, argv) => {
    const [{ openCommand }, { Stage }, { parseSize, parseStep }] = await Promise.all([
      import('../embedded/open-command.js'),
      import('../../headless/stage.js'),
      import('../../headless/steps.js'),
    ]);
    const steps = keys.split(/\s+/).filter(Boolean).map(parseStep);
    const options = { ...parseSize(size), keyboard, glyphs };
    const stage = new Stage();
    const around = { stage, storage: machine.openStorage(IN_MEMORY, undefined, stage.clock), files, catalogue, run };
    const screen = await openCommand(calm ? ['--calm', ...argv] : argv, options, around);
    try {
      for (const step of steps) await step(screen);
      host.stdout.write(`${color ? screen.ansi() : screen.text()}\n`);
    } finally {
      await screen.close();
    }
  });
};
