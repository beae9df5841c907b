import { printable } from '../../../kit/rules/text/printable.js';
import type { AddCommand } from '../command.js';
import { forEachFile } from '../each-file.js';
import { formatsIn, readLevelFolder } from '../level-folder.js';

export const addCheck: AddCommand = (program, host, handle) => {
  const { folder } = host.files;
  const formats = host.catalogue.flatMap(({ title, fileFormat }) => (fileFormat ? { ...fileFormat, title } : []));
  const usual = formats.find(({ recognises }) => !recognises) ?? formats[0];
  if (!folder || !usual) return;
  const command = program
    .command('check')
    .description(`read ${formats.map(({ title, kind }) => `${title} ${kind}`).join(' or ')}, and print them cleaned`)
    .argument('<file...>', 'any number of files and folders');
  handle(command, (_, paths) =>
    forEachFile(paths, host, {
      kind: usual.kind,
      within(path) {
        const found = formatsIn(host.catalogue, folder, path);
        return found && [...found.keys()];
      },
      run(path, isOneOfMany) {
        const format = formats.find(({ recognises }) => recognises?.(folder, path)) ?? usual;
        const { clean, warnings = [] } = format.check(folder, path, !paths.includes(path));
        for (const warning of warnings) host.stderr.write(`${warning}\n`);
        host.stdout.write(isOneOfMany ? `# ${printable(path)}\n${clean}` : clean);
      },
      finish: (path) => void readLevelFolder(host.catalogue, folder, path),
    }),
  );
};
