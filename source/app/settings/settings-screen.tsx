import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { Size } from '../../terminal/port.js';
import { fitted } from '../../ui/fitted.js';
import type { Hint } from '../../ui/hints.js';
import { commonKeys } from '../../ui/keymap.js';
import { Screen } from '../../ui/screen.js';
import { useSession } from '../../ui/session.js';
import { useKeys } from '../../ui/use-keys.js';
import { Paragraph, Words } from '../../ui/words.js';
import { Panes, usePage } from '../panes.js';
import { nameOf } from '../scores/wording.js';
import { Label, ScrollList, useMark } from '../scroll-list.js';
import { type Row, useRows } from './rows.js';
import { Sample } from './sample.js';
import { useName } from './use-name.js';

const LABEL_COLUMNS = 13;
/** The pointer, a label, and the longest name. */
const LIST_COLUMNS = 2 + LABEL_COLUMNS + 18;
const LARGEST_SAMPLE: Size = { columns: 60, rows: 16 };
/** In less than this, the list has the whole width, and there is no sample. */
const NARROWEST_WITH_SAMPLE = 62;
const ABOUT_ROWS = 3;

export function SettingsScreen() {
  const [name, rename] = useName();
  const [dialog, show] = useState<ReactNode>(null);
  const settings = useStore(useSession().settings);
  const page = usePage(1);
  const rows = useRows({ name, rename, show });
  const marked = useMark(rows.length);
  const row = rows[marked];
  const turn = row?.turn;
  useKeys(commonKeys, { confirm: row?.choose, left: turn && (() => turn(-1)), right: turn && (() => turn(1)) });

  const { up, down, left, right, confirm } = commonKeys;
  const hints: Hint[] = [turn ? [[left, right], 'change'] : [confirm, 'choose'], [[up, down], 'move']];
  const list = (height: number) => (
    <ScrollList items={rows} marked={marked} rows={height} headingOf={({ heading }) => heading} show={showRow} />
  );
  const detail = (size: Size) => (
    <>
      <Words bold>{row?.label}</Words>
      <Box height={ABOUT_ROWS} flexShrink={0}>
        <Paragraph>{row?.about}</Paragraph>
      </Box>
      {row?.sample && (
        <Sample
          key={row.label + row.value}
          of={row.sample}
          settings={{ ...settings, name: nameOf({ name: name || null }) }}
          columns={Math.min(LARGEST_SAMPLE.columns, size.columns)}
          rows={Math.min(LARGEST_SAMPLE.rows, size.rows - ABOUT_ROWS - 1, Math.ceil(size.columns / 3.5))}
        />
      )}
    </>
  );
  return (
    <Screen title="Settings" topic="common" hints={hints}>
      <Box flexDirection="column" marginTop={1}>
        {page.columns >= NARROWEST_WITH_SAMPLE ? (
          <Panes page={page} listColumns={LIST_COLUMNS} list={list(page.rows)} detail={detail} />
        ) : (
          <Box flexDirection="column" width={page.columns} alignSelf="center" gap={1}>
            {list(page.rows - ABOUT_ROWS)}
            <Paragraph>{row?.about}</Paragraph>
          </Box>
        )}
      </Box>
      {dialog}
    </Screen>
  );
}

function showRow({ label, value, turn }: Row, marked: boolean): ReactNode {
  return (
    <>
      <Label marked={marked}>{fitted(label, LABEL_COLUMNS)}</Label>
      <Words tone={marked ? 'yellow' : 'grey'}>{turn && marked ? `‹ ${value} ›` : `  ${value}`}</Words>
    </>
  );
}
