import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../../../kit/terminal/port.js';
import { fitted } from '../../../kit/ui/fitted.js';
import { Label, List } from '../../../kit/ui/list/list.js';
import { useList } from '../../../kit/ui/list/use-list.js';
import { Paragraph, Words } from '../../../kit/ui/words.js';
import { Panes, usePage } from '../panes.js';
import type { Finding } from './findings.js';

const KEY_TEST_ROWS = 2;
const DETAIL_ROWS = 4;

interface Props {
  readonly findings: readonly Finding[];
  sample(columns: number): ReactNode;
  keyTest(columns: number): ReactNode;
}

/** The doctor in a small window: the findings and the sample as a list, with the marked one in full. */
export function Compact({ findings, sample, keyTest }: Props) {
  const page = usePage(KEY_TEST_ROWS);
  const list = useList([...findings, null], { first: findings.findIndex(({ fix }) => fix) });
  const { marked } = list;
  const show = (finding: Finding | null, on: boolean) => (
    <>
      <Label marked={on}>{fitted(finding ? `${finding.fix ? '!' : '✓'} ${finding.name}` : '  Sample', 13)}</Label>
      <Words tone={finding?.fix ? 'orange' : 'green'}>{finding?.found}</Words>
    </>
  );
  const detail = ({ columns }: Size) =>
    marked ? (
      <>
        <Paragraph tone={marked.fix ? 'orange' : 'green'}>{marked.found}</Paragraph>
        {marked.fix && <Paragraph tone="grey">{marked.fix}</Paragraph>}
      </>
    ) : (
      sample(columns)
    );
  const listRows = Math.min(list.items.length, page.rows - 1 - DETAIL_ROWS);
  return (
    <Box flexDirection="column" alignItems="center" marginTop={page.gap}>
      <Panes
        page={page}
        listColumns={32}
        listRows={listRows}
        list={(size) => <List list={list} {...size} show={show} />}
        detail={detail}
      />
      {keyTest(page.columns)}
    </Box>
  );
}
