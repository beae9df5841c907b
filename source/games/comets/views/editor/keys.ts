import { keymap } from '../../../../kit/ui/keymap.js';

export const editorKeys = keymap('comets-editor', {
  add: { label: 'New comet', keys: ['+', '='] },
  next: { label: 'Next comet', keys: ['.', 'tab'], repeats: true },
  previous: { label: 'Previous comet', keys: [','], repeats: true },
  tool: { label: 'Move or aim', keys: ['space'] },
  size: { label: 'Size', keys: ['z'] },
  remove: { label: 'Delete', keys: ['x', 'delete', 'backspace'] },
  fine: { label: 'Fine steps', keys: ['#'] },
  undo: { label: 'Undo', keys: ['u'], repeats: true },
  redo: { label: 'Redo', keys: ['y'], repeats: true },
  try: { label: 'Play it', keys: ['p'] },
  save: { label: 'Save', keys: ['o'] },
  copy: { label: 'Save a copy', keys: ['c'] },
  overwrite: { label: 'Overwrite', keys: ['!'] },
  discard: { label: 'Leave unsaved', keys: ['q'] },
});
