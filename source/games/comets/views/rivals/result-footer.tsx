import { Box } from 'ink';
import { textWidth } from '../../../../kit/canvas/width.js';
import { chaseKeys, useChase } from '../../../../kit/ui/chase.js';
import type { PlayerRole } from '../../../../kit/ui/game-screens.js';
import { Hints } from '../../../../kit/ui/hints.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { useContentSize } from '../../../../kit/ui/screen.js';
import { Words } from '../../../../kit/ui/words.js';

/** The rows from which the box has room for three lines of placing, and for the line to share. */
const ROWS = { placing: 13, share: 22, gaps: 27 };

/** The first two sentences share a line if they can. If the rows allow only two lines, the least news goes. */
function linesOf(sentences: readonly string[], columns: number, rows: number): readonly string[] {
  const [own, among, next] = sentences;
  if (!own || !among || !next) return sentences;
  if (textWidth(`${own} ${among}`) <= columns) return [`${own} ${among}`, next];
  return rows < ROWS.placing ? [among, next] : sentences;
}

/** The player's own part of the box at a game's end: how it ranks, the line to share, and what to do next. */
export function ResultFooter({ role, again }: { readonly role: PlayerRole; readonly again: string }) {
  const { placing, invitation, hints } = useChase();
  const { columns, rows } = useContentSize('untitled');
  const inside = columns - (columns < 50 ? 4 : 8);
  const lines = linesOf(placing.length > 0 ? placing : role.standing ? [role.standing] : [], inside, rows);
  const shares = invitation !== null && rows >= ROWS.share && textWidth(invitation) <= inside;
  return (
    <>
      {lines.map((line, index) => (
        <Words key={line} tone={index === 0 ? 'yellow' : 'plain'}>
          {line}
        </Words>
      ))}
      {shares && (
        <Box flexDirection="column" alignItems="center" marginY={rows < ROWS.gaps ? 0 : 1}>
          <Words tone="grey">To share this game, Shift-drag over:</Words>
          <Words tone="cyan">{invitation}</Words>
        </Box>
      )}
      <Hints hints={[[commonKeys.confirm, again], ...hints.filter(([key]) => !shares || key !== chaseKeys.share)]} />
    </>
  );
}
