import { printable } from '../../../kit/rules/text/printable.js';
import type { AddCommand } from '../command.js';
import { forEachFile } from '../each-file.js';

export const addCheck: AddCommand = (program, host, handle) => {
  const { folder } = host.files;
  if (!folder) return;
  const command = program
    .command('check')
    .description('read Comets layouts or cats puzzles, and print them cleaned')
    .argument('<file...>', 'any number of files and folders');
  handle(command, async (_, paths) => {
    const [{ checkPuzzle, isPuzzle }, { checkLayout }, { layoutsIn }] = await Promise.all([
      import('../../../games/cats/load-puzzle.js'),
      import('../../../games/comets/load-layout.js'),
      import('../../../games/comets/load-pack.js'),
    ]);
    return forEachFile(paths, host, {
      kind: 'layouts',
      within: (path) => layoutsIn(folder, path),
      run(path, isOneOfMany) {
        const { clean, warnings } = isPuzzle(folder, path)
          ? { clean: checkPuzzle(folder, path), warnings: [] }
          : checkLayout(folder, path);
        for (const warning of warnings) host.stderr.write(`${warning}\n`);
        host.stdout.write(isOneOfMany ? `# ${printable(path)}\n${clean}` : clean);
      },
    });
  });
};
