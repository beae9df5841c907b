import { Box } from 'ink';
import type { Files } from '../../../../kit/rules/files.js';
import { useLauncher } from '../../../../kit/ui/game-screens.js';
import { useContentSize } from '../../../../kit/ui/screen.js';
import { Paragraph } from '../../../../kit/ui/words.js';
import { BUILT_IN_PACK } from '../../engine/levels/built-in/index.js';
import { isLevel, type LevelSetup, type Pack } from '../../engine/levels/pack.js';
import { CLASSIC_PHYSICS } from '../../engine/objects/physics.js';
import type { CometsSnapshot } from '../../engine/snapshot.js';
import type { OverlayProps } from '../mode-view.js';
import { layOut } from '../picture/layout.js';

const COLUMNS = { least: 16, most: 26 };
const TOP = 2;

/** A level and those after it. A replay, or a game that was continued, may be of a folder that is not open now. */
export function entriesFrom({ level, source }: LevelSetup, files: Files): Pack {
  const pack = (level.pack === undefined ? BUILT_IN_PACK : files.pack) ?? [];
  const index = pack.findIndex(({ setup }) => setup.level.number === level.number && setup.source === source);
  return index < 0 ? [] : pack.slice(index);
}

/** A level's idea, beside the field if there is room, for a player who was led here and has not seen the list. */
export function Briefing({ match: { setup, store } }: OverlayProps<CometsSnapshot>) {
  const { files } = useLauncher();
  const [entry] = isLevel(setup) ? entriesFrom(setup, files) : [];
  const space = useContentSize('untitled');
  const { edge, status } = layOut(CLASSIC_PHYSICS.field, space);
  const columns = Math.min(COLUMNS.most, edge.column - 2);
  // The box at the end may be wider than the field.
  if (!entry?.about || store.getState().outcome || columns < COLUMNS.least || status.rows > 1) return null;
  return (
    <Box
      position="absolute"
      marginLeft={edge.column - columns - 1}
      marginTop={TOP}
      width={columns}
      flexDirection="column"
    >
      <Paragraph tone="cyan">{entry.setup.level.name}</Paragraph>
      <Paragraph tone="grey">{entry.about}</Paragraph>
    </Box>
  );
}
