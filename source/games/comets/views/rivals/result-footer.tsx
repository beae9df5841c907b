import { textWidth } from '../../../../kit/canvas/width.js';
import { useDialogColumns } from '../../../../kit/ui/dialog.js';
import type { PlayerRole } from '../../../../kit/ui/game-screens.js';
import { Hints } from '../../../../kit/ui/hints.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { useRivals } from '../../../../kit/ui/rivals.js';
import { useContentSize } from '../../../../kit/ui/screen.js';
import { Words } from '../../../../kit/ui/words.js';

/** The rows from which the box has room for three lines of placing. */
const PLACING_ROWS = 13;

/** The first two sentences share a line if they can. If the rows allow only two lines, the least news goes. */
function linesOf(sentences: readonly string[], columns: number, rows: number): readonly string[] {
  const [own, among, next] = sentences;
  if (!own || !among || !next) return sentences;
  if (textWidth(`${own} ${among}`) <= columns) return [`${own} ${among}`, next];
  return rows < PLACING_ROWS ? [among, next] : sentences;
}

/** The player's own part of the box at a game's end: how it ranks, and what to do next. */
export function ResultFooter({ role, again }: { readonly role: PlayerRole; readonly again: string }) {
  const { placing, hints } = useRivals();
  const { rows } = useContentSize('untitled');
  const inside = useDialogColumns();
  const lines = linesOf(placing.length > 0 ? placing : role.standing ? [role.standing] : [], inside, rows);
  return (
    <>
      {lines.map((line, index) => (
        <Words key={line} tone={index === 0 ? 'yellow' : 'plain'}>
          {line}
        </Words>
      ))}
      <Hints hints={[[commonKeys.confirm, again], ...hints]} />
    </>
  );
}
