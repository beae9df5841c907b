import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { Size } from '../../../kit/terminal/port.js';
import { cut, fitted } from '../../../kit/ui/fitted.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Label, List, POINTER_COLUMNS } from '../../../kit/ui/list/list.js';
import { Stepper } from '../../../kit/ui/list/stepper.js';
import { useList } from '../../../kit/ui/list/use-list.js';
import { Screen } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useDirections } from '../../../kit/ui/use-directions.js';
import { useMouse } from '../../../kit/ui/use-keys.js';
import { Paragraph, Words } from '../../../kit/ui/words.js';
import { Panes, usePage } from '../panes.js';
import { nameOf } from '../scores/wording.js';
import { useRows } from './rows.js';
import { Sample } from './sample.js';
import { useName } from './use-name.js';

const LABEL_COLUMNS = 13;
/** The pointer, a label, and the longest name. */
const LIST_COLUMNS = POINTER_COLUMNS + LABEL_COLUMNS + 18;
const LARGEST_SAMPLE: Size = { columns: 60, rows: 16 };
const SHORTEST_SAMPLE_ROWS = 5;
/** What a row's explanation takes beside the list, under its label, and at the least below the list. */
const ABOUT_ROWS = { beside: 3, below: 2 };

export function SettingsScreen() {
  const [name, rename] = useName();
  const [dialog, show] = useState<ReactNode>(null);
  const settings = useStore(useSession().settings);
  const page = usePage();
  const list = useList(useRows({ name, rename, show }));
  const row = list.marked;
  const turn = row?.turn;
  useDirections({ left: turn && (() => turn(-1)), right: turn && (() => turn(1)) });
  // Whoever clicks through the mouse's values passes "off", and must be able to click again.
  const [hadMouse] = useState(settings.mouse !== 'off');
  useMouse('clicks', hadMouse);

  const { up, down, left, right, confirm } = commonKeys;
  const hints: Hint[] = [turn ? [[left, right], 'change'] : [confirm, 'choose'], [[up, down], 'move']];
  const rows = (size: Size) => (
    <List
      list={list}
      {...size}
      previews
      labelOf={({ label }) => label}
      headingOf={({ heading }) => heading}
      show={({ label, value, turn }, on) => (
        <>
          <Label marked={on}>{fitted(label, LABEL_COLUMNS)}</Label>
          {!turn && (
            <Words tone={on ? 'yellow' : 'grey'}>
              {cut(`  ${value}`, size.columns - POINTER_COLUMNS - LABEL_COLUMNS)}
            </Words>
          )}
        </>
      )}
      beside={({ value, turn }, on) => turn && <Stepper value={value} marked={on} onTurn={turn} />}
      onChoose={(each) => each.choose()}
    />
  );
  const detail = (size: Size) => {
    const sampleRows = Math.min(LARGEST_SAMPLE.rows, size.rows - ABOUT_ROWS.beside - 1, Math.ceil(size.columns / 3.5));
    if (sampleRows < SHORTEST_SAMPLE_ROWS) return <Paragraph>{row?.about}</Paragraph>;
    return (
      <>
        <Words bold>{row?.label}</Words>
        <Box height={ABOUT_ROWS.beside} flexShrink={0}>
          <Paragraph>{row?.about}</Paragraph>
        </Box>
        {row?.sample && (
          <Sample
            key={row.label + row.value}
            of={row.sample}
            settings={{ ...settings, name: nameOf({ name: name || null }) }}
            columns={Math.min(LARGEST_SAMPLE.columns, size.columns)}
            rows={sampleRows}
          />
        )}
      </>
    );
  };
  return (
    <Screen title="Settings" topic="common" hints={hints}>
      <Box flexDirection="column" marginTop={page.gap}>
        <Panes
          page={page}
          listColumns={LIST_COLUMNS}
          listRows={page.rows - ABOUT_ROWS.below - 1}
          list={rows}
          detail={detail}
        />
      </Box>
      {dialog}
    </Screen>
  );
}
