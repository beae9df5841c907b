import { EXIT } from '../../../kit/rules/exit-code.js';
import type { AddCommand } from '../command.js';
import { openApp } from '../open-app.js';

export const addEdit: AddCommand = (program, host, handle) => {
  const { folder } = host.files;
  if (!folder) return;
  const command = program.command('edit').description('draw a Comets layout, new or old').argument('<file>');
  handle(command, async (flags, [path = '']) => {
    const [{ Editor }, { LayoutFile }] = await Promise.all([
      import('../../../games/comets/views/editor/editor.js'),
      import('../../../games/comets/layout-file.js'),
    ]);
    const editor = new Editor(new LayoutFile(folder, path));
    let isKept = true;
    try {
      const { mayQuit } = editor;
      await openApp(host, {
        flags,
        instead: '"check" and a text editor',
        mayQuit,
        screens: (open) => open.editor(editor),
      });
    } finally {
      const rescue = editor.rescue();
      if (rescue) host.stderr.write(rescue.report);
      isKept = rescue?.isKept ?? true;
    }
    return isKept ? undefined : EXIT.failure;
  });
};
