import type { AddCommand } from '../../../arcade/cli/command.js';
import { openApp } from '../../../arcade/cli/open-app.js';
import { EXIT } from '../../../kit/rules/exit-code.js';

export const addEdit: AddCommand = (program, host, handle) => {
  const { folder } = host.files;
  if (!folder) return;
  const command = program.command('edit').description('draw a Comets layout, new or old').argument('<file>');
  handle(command, async (flags, [path = '']) => {
    const [{ Editor }, { LayoutFile }] = await Promise.all([
      import('../views/editor/editor.js'),
      import('../layout-file.js'),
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
