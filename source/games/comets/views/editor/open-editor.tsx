import type { LayoutFile } from '../../layout-file.js';
import { Editor } from './editor.js';
import { EditorScreen } from './editor-screen.js';

export function openEditor(file: LayoutFile) {
  const editor = new Editor(file);
  return { editor, screen: <EditorScreen key="editor" editor={editor} /> };
}
