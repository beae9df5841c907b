import type { AddCommand } from '../command.js';

export const addCheck: AddCommand = (program, { files: { folder }, stdout, stderr }, handle) => {
  if (!folder) return;
  const command = program
    .command('check')
    .description('read a Comets layout or a cats puzzle, and print it cleaned')
    .argument('<file>');
  handle(command, async (_, [path = '']) => {
    const { checkPuzzle, isPuzzle } = await import('../../games/cats/load-puzzle.js');
    if (isPuzzle(folder, path)) return void stdout.write(checkPuzzle(folder, path));
    const { makeLayout, readLayout } = await import('../../games/comets/load-layout.js');
    const { comets, warnings } = readLayout(folder, path);
    for (const warning of warnings) stderr.write(`${warning}\n`);
    stdout.write(makeLayout(comets));
  });
};
