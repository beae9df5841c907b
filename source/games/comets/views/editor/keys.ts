import { keymap } from '../../../../kit/ui/keymap.js';

export const editorKeys = keymap('comets-editor', {
  add: { label: 'New comet', keys: ['n'] },
  next: { label: 'Next comet', keys: ['e', 'tab'], repeats: true },
  previous: { label: 'Previous comet', keys: ['q'], repeats: true },
  tool: { label: 'Move or aim', keys: ['space'] },
  size: { label: 'Size', keys: ['z'] },
  remove: { label: 'Delete', keys: ['x', 'delete', 'backspace'] },
  fine: { label: 'Fine steps', keys: ['f'] },
  undo: { label: 'Undo', keys: ['u'], repeats: true },
  redo: { label: 'Redo', keys: ['y'], repeats: true },
  try: { label: 'Try it', keys: ['t'] },
  save: { label: 'Save', keys: ['o'] },
  copy: { label: 'Save a copy', keys: ['c'] },
  overwrite: { label: 'Overwrite', keys: ['!'] },
  discard: { label: 'Leave unsaved', keys: ['l'] },
});
