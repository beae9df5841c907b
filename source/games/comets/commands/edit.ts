import type { GameCommand } from '../../../kit/game/commands.js';
import { EXIT } from '../../../kit/rules/exit-code.js';
import { LayoutFile } from '../layout-file.js';

export const edit: GameCommand = {
  name: 'edit',
  description: 'draw a Comets layout, new or old',
  argument: { usage: '<file>', description: '' },
  namesFile: true,
  async run([path = ''], _flags, { files, open, warn }) {
    if (!files.folder) return EXIT.usage;
    const { openEditor } = await import('../views/editor/open-editor.js');
    const { editor, screen } = openEditor(new LayoutFile(files.folder, path));
    let isKept = true;
    try {
      await open(screen, { instead: '"check" and a text editor', mayQuit: editor.mayQuit });
    } finally {
      const rescue = editor.rescue();
      if (rescue) warn(rescue.report);
      isKept = rescue?.isKept ?? true;
    }
    return isKept ? undefined : EXIT.failure;
  },
};
