import { Box } from 'ink';
import { useMemo } from 'react';
import type { Files } from '../../../../kit/rules/files.js';
import { Canvas } from '../../../../kit/ui/canvas.js';
import { cut, fitted } from '../../../../kit/ui/fitted.js';
import { type MenuEntry, useLauncher } from '../../../../kit/ui/game-screens.js';
import { useAnswer } from '../../../../kit/ui/hooks/use-answer.js';
import { commonKeys } from '../../../../kit/ui/keymap.js';
import { Label, List, POINTER_COLUMNS } from '../../../../kit/ui/list/list.js';
import { useList } from '../../../../kit/ui/list/use-list.js';
import { Screen, useContentSize } from '../../../../kit/ui/screen.js';
import { Paragraph, Words } from '../../../../kit/ui/words.js';
import { classic } from '../../engine/classic.js';
import { BUILT_IN_PACK } from '../../engine/levels/built-in/index.js';
import { medalFor, medalsOf } from '../../engine/levels/medals.js';
import type { Pack, PackEntry } from '../../engine/levels/pack.js';
import { useCoarse } from '../use-coarse.js';
import { framedField, paintLayout } from './layout-picture.js';
import { startOf } from './level-view.js';
import { limitOf, METALS, Stars } from './medal-words.js';

/** What a row has besides the name: the number and the stars, and where there is room the best time. */
const FIXED_COLUMNS = POINTER_COLUMNS + 8;
const TIME_COLUMNS = 9;
const WIDEST = 124;

/** A folder's levels come first, since someone asked for them. */
const levelsOf = ({ pack = [] }: Files): Pack => [...pack, ...BUILT_IN_PACK];

export const levelsEntry: MenuEntry = {
  label: 'Levels',
  variant: 'classic pack',
  about: 'Classic: one life, against the clock.',
  async note({ files, bests }) {
    const [pack, times] = [files.pack ?? BUILT_IN_PACK, await bests(classic, 'unaided')];
    const cleared = times.size > 0 ? pack.filter(({ setup }) => times.has(classic.ranking.table(setup))).length : 0;
    return cleared > 0 ? `${cleared} of ${pack.length}` : undefined;
  },
  choose: () => LevelsScreen,
};

export function LevelsScreen() {
  const { files, bests, play } = useLauncher();
  const levels = useMemo(() => levelsOf(files), [files]);
  const times = useAnswer(async () => {
    const byTable = await bests(classic, 'unaided');
    return new Map(levels.map((entry) => [entry, byTable.get(classic.ranking.table(entry.setup))]));
  }, [levels]);
  const list = useList(levels, { first: levels.findIndex((entry) => times?.get(entry) === undefined) });
  const space = useContentSize();
  const medalOf = (entry: PackEntry) => medalFor(entry.setup.level, times?.get(entry) ?? Infinity);

  const hasTimes = space.columns >= 70;
  // A narrow window has no margin to spare.
  const columns = Math.min(space.columns - (hasTimes ? 2 : 0), WIDEST);
  const nameColumns = Math.min(hasTimes ? 17 : 16, (columns >> 1) - FIXED_COLUMNS + 2);
  const listColumns = FIXED_COLUMNS + nameColumns + (hasTimes ? TIME_COLUMNS : 0);
  const show = (entry: PackEntry, marked: boolean) => {
    const [{ number, name }, time] = [entry.setup.level, times?.get(entry)];
    return (
      <>
        <Label marked={marked}>{`${String(number).padStart(2)} ${fitted(name, nameColumns)} `}</Label>
        <Stars medal={medalOf(entry)} isCleared={time !== undefined} />
        {hasTimes && time !== undefined && (
          <Words tone="grey">{classic.ranking.format(time).padStart(TIME_COLUMNS)}</Words>
        )}
      </>
    );
  };
  const cleared = levels.filter((entry) => times?.get(entry) !== undefined).length;
  const golds = levels.filter((entry) => medalOf(entry)?.metal === 'gold').length;
  return (
    <Screen
      title="Levels"
      status={`${cleared} of ${levels.length} cleared · ${golds} gold`}
      hints={[
        [commonKeys.confirm, 'play'],
        [[commonKeys.up, commonKeys.down], 'move'],
      ]}
      topic="comets"
    >
      <Box justifyContent="center" height={space.rows}>
        <List
          list={list}
          columns={listColumns}
          rows={space.rows}
          previews
          headingOf={({ chapter }) => chapter}
          show={show}
          onChoose={({ setup }) => play(startOf(setup))}
        />
        {list.marked && <Preview entry={list.marked} columns={columns - listColumns} rows={space.rows} />}
      </Box>
    </Screen>
  );
}

function Preview({
  entry,
  columns,
  rows,
}: {
  readonly entry: PackEntry;
  readonly columns: number;
  readonly rows: number;
}) {
  const { comets, level } = entry.setup;
  const coarse = useCoarse();
  const paint = useMemo(() => paintLayout({ comets, coarse }), [comets, coarse]);
  // In a low window the words stand beside the field.
  const isLow = columns >= 2 * rows + 26;
  const textColumns = isLow ? Math.min(40, columns - 2 * rows - 4) : columns - 1;
  const aboutRows = isLow
    ? rows - 1
    : Math.min(rows >= 20 ? 3 : 5, Math.max(0, rows - 9), Math.ceil(100 / textColumns));
  const frame = framedField({ columns, rows: isLow ? rows : rows - aboutRows - 1 });
  const isWordy = textColumns >= 38;
  return (
    <Box width={columns} flexDirection={isLow ? 'row' : 'column'} alignItems="center" columnGap={1} flexShrink={0}>
      <Canvas columns={frame.columns} rows={frame.rows} paint={paint} />
      <Box width={textColumns} flexDirection="column" alignItems={isLow ? 'flex-start' : 'center'}>
        <Words wrap="truncate">
          {medalsOf(level).map((medal, at) => (
            <Words key={medal.metal} tone={METALS[medal.metal].hue}>
              {isWordy
                ? `${at > 0 ? '  ' : ''}${medal.metal} ${limitOf(medal)}`
                : `${at > 0 ? ' · ' : ''}${medal.ms / 1000}${at === 2 ? ' s' : ''}`}
            </Words>
          ))}
        </Words>
        <Box height={aboutRows} overflow="hidden">
          {aboutRows > 1 && <Paragraph tone="grey">{cut(entry.about, aboutRows * (textColumns - 4))}</Paragraph>}
        </Box>
      </Box>
    </Box>
  );
}
