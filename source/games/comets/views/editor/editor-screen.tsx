import { Box } from 'ink';
import { useLayoutEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { lastPartOf } from '../../../../kit/rules/listed-files.js';
import { printable } from '../../../../kit/rules/text/printable.js';
import type { MouseEvent } from '../../../../kit/terminal/events.js';
import { Canvas } from '../../../../kit/ui/canvas.js';
import { cut } from '../../../../kit/ui/fitted.js';
import { OnBack, Screen, useContentSize } from '../../../../kit/ui/screen.js';
import { useActive, useSession } from '../../../../kit/ui/session.js';
import { useMouse } from '../../../../kit/ui/use-keys.js';
import { CLASSIC_PHYSICS } from '../../engine/objects/physics.js';
import { framedField, paintLayout } from '../levels/layout-picture.js';
import { useCoarse } from '../use-coarse.js';
import type { Editor } from './editor.js';
import { hasRoomForHints, Panel } from './panel.js';
import { Pointer } from './pointer.js';
import { QuestionDialog } from './question-dialog.js';
import { useTools } from './use-tools.js';

const PANEL_COLUMNS = { least: 13, most: 64 };
const { field } = CLASSIC_PHYSICS;

export function EditorScreen({ editor }: { readonly editor: Editor }) {
  const { navigator, notify } = useSession();
  const { drawing, file } = editor;
  const { question, isClosed } = useStore(editor.store);
  const { comets, selected } = useStore(drawing.store);
  const { tool, main, hints } = useTools(editor, question === null);
  const [pointer] = useState(() => new Pointer(drawing));
  const [space, active, coarse] = [useContentSize(), useActive(), useCoarse()];
  useMouse('motion');

  useLayoutEffect(() => {
    const copy = file.lastCopy();
    if (copy) notify(`Unsaved work from before is kept in ${lastPartOf(copy)}`);
  }, [file, notify]);
  // Ctrl-C may have asked its question from under a try-out or a page of help.
  useLayoutEffect(() => {
    if (isClosed) navigator.back();
    else if (question && !active) while (navigator.pages.getState().length > 1) navigator.back();
  }, [navigator, isClosed, question, active]);

  const frame = framedField({ columns: space.columns - PANEL_COLUMNS.least - 1, rows: space.rows });
  const panel = { columns: Math.min(PANEL_COLUMNS.most, space.columns - frame.columns - 1), rows: frame.rows };
  const paint = useMemo(() => paintLayout({ comets, selected, coarse }), [comets, selected, coarse]);
  const onMouse = (event: MouseEvent) => {
    const { column, row, columns, rows } = frame.inside;
    const x = Math.round(((event.column + 0.5 - column) / columns) * field.width);
    const y = Math.round(((event.row + 0.5 - row) / rows) * field.height);
    if (!question) pointer.hear(event, { x, y }, tool, field.height / rows);
  };

  const status = editor.isUnsaved ? 'unsaved' : file.exists ? 'saved' : 'new file';
  const footer = hasRoomForHints(panel) ? main : [...main, ...hints];
  return (
    <Screen
      title={`Edit ${cut(printable(lastPartOf(file.path)), space.columns - 18)}`}
      status={status}
      hints={question ? [] : footer}
      back={question ? 'go on' : 'quit'}
      topic={question ? null : 'comets-editor'}
    >
      <OnBack does={() => editor.leave()} />
      <Box gap={1} justifyContent="center" alignItems="center" height={space.rows}>
        <Canvas columns={frame.columns} rows={frame.rows} paint={paint} onMouse={onMouse} />
        <Panel size={panel} comets={comets} selected={selected} tool={tool} hints={hints} />
      </Box>
      {question && <QuestionDialog editor={editor} question={question} />}
    </Screen>
  );
}
