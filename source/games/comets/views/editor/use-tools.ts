import { useState } from 'react';
import { lastPartOf } from '../../../../kit/rules/listed-files.js';
import { useLauncher } from '../../../../kit/ui/game-screens.js';
import type { Hint } from '../../../../kit/ui/hints.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { useFits } from '../../../../kit/ui/screen.js';
import { useEvents, useKeys } from '../../../../kit/ui/use-keys.js';
import { classic } from '../../engine/classic.js';
import { aimed, movedTo, resized } from '../../engine/levels/editing/adjust.js';
import { LEVEL_SEED } from '../../engine/levels/level.js';
import type { Editor } from './editor.js';
import { editorKeys as keys } from './keys.js';
import type { Tool } from './pointer.js';

/** What one press of an arrow changes, in field units and in units a frame. */
const STEPS = { coarse: { move: 10, aim: 0.2 }, fine: { move: 1, aim: 0.01 } };

/** The editor's keys, which work while it is `free` of questions, and their hints. */
export function useTools(editor: Editor, free: boolean) {
  const { drawing } = editor;
  const { play, notify } = useLauncher();
  const [tool, setTool] = useState<Tool>('move');
  const [fine, setFine] = useState(false);
  const live = useFits() && free;

  const nudge = (across: number, down: number) => () => {
    const step = STEPS[fine ? 'fine' : 'coarse'][tool];
    const [dx, dy] = [across * step, down * step];
    drawing.change(
      (comet) =>
        tool === 'move'
          ? movedTo(comet, { x: comet.x + dx, y: comet.y + dy })
          : aimed(comet, comet.vx + dx, comet.vy + dy),
      `${tool} ${dx} ${dy}`,
    );
  };
  const switchTool = () => setTool((now) => (now === 'move' ? 'aim' : 'move'));
  const select = (by: number) => () => drawing.select(drawing.store.getState().selected + by);
  const withComets = (work: () => void) => () => {
    drawing.endGesture();
    if (drawing.comets.length > 0) work();
    else notify('A layout needs at least one comet.');
  };
  const save = withComets(() => editor.save());
  const tryOut = withComets(() => {
    const setup = { source: `trying ${lastPartOf(editor.file.path)}`, comets: drawing.comets };
    play({ game: classic, setup, seed: LEVEL_SEED, practice: true });
  });

  const arrows = { left: nudge(-1, 0), right: nudge(1, 0), up: nudge(0, -1), down: nudge(0, 1) };
  useKeys(commonKeys, live ? { ...arrows, confirm: switchTool } : {});
  const handlers = {
    add: () => drawing.add(),
    next: select(1),
    previous: select(-1),
    tool: switchTool,
    size: () => drawing.change((comet) => resized(comet, 1)),
    remove: () => drawing.remove(),
    fine: () => setFine((now) => !now),
    undo: () => drawing.undo(),
    redo: () => drawing.redo(),
    try: tryOut,
    save,
  };
  useKeys(keys, live ? handlers : {});
  useEvents((event) => {
    const saves = live && event.type === 'key' && event.ctrl && event.key === 's' && event.action === 'press';
    if (saves) save();
    return saves;
  });

  const main: Hint[] = [
    [keys.add, 'new'],
    [keys.try, 'play'],
    [keys.save, 'save'],
  ];
  const hints: Hint[] = [
    [keys.tool, tool === 'move' ? 'to aim' : 'to move'],
    [[commonKeys.left, commonKeys.right, commonKeys.up, commonKeys.down], tool],
    [keys.fine, fine ? 'fine: on' : 'fine: off'],
    [[keys.previous, keys.next], 'select'],
    [keys.size, 'size'],
    [keys.remove, 'delete'],
    [keys.undo, 'undo'],
    [keys.redo, 'redo'],
  ];
  return { tool, main, hints };
}
