import { printable } from '../../core/printable.js';
import type { Table } from '../../storage/storage.js';
import { commonKeys, digitOf } from '../../ui/keymap.js';
import { useAnswer } from '../../ui/use-answer.js';
import { useEvents, useKeys } from '../../ui/use-keys.js';
import { useApp } from '../app-context.js';
import { Panes } from '../panes.js';
import { Label, ScrollList, useMark } from '../scroll-list.js';
import { BoardView } from './board-view.js';
import { type Among, boardOf, PLACES } from './boards.js';
import { listColumnsOn, ScorePage } from './score-page.js';
import { useWatch } from './use-watch.js';

interface Props {
  readonly among: Among;
  readonly empty: string;
  ask(): Promise<readonly Table[]>;
}

/** A list of tables, and the marked one's first places. */
export function TablesPage({ among, empty, ask }: Props) {
  const { venue } = useApp();
  const tables = useAnswer(ask, []);
  const marked = useMark(tables?.length ?? 0);
  const table = tables?.[marked];
  const board = useAnswer(async () => table && boardOf(venue, table, among), [table]);

  const watch = useWatch();
  const watchRow = (index: number) => {
    const row = board?.rows[index];
    if (row) watch(row.entry);
    return row !== undefined;
  };
  useKeys(commonKeys, { confirm: () => watchRow(0) });
  useEvents((event) => {
    const digit = event.type === 'key' && event.action === 'press' ? digitOf(event) : null;
    return digit !== null && watchRow((digit || PLACES) - 1);
  });

  const places = board?.rows.length ?? 1;
  const digits = places >= PLACES ? '1-9,0' : places > 1 ? `1-${places}` : '1';
  return (
    <ScorePage
      items={tables}
      empty={empty}
      hints={[
        [digits, 'replay'],
        [[commonKeys.up, commonKeys.down], 'table'],
      ]}
    >
      {(page) => (
        <Panes
          page={page}
          listColumns={listColumnsOn(page)}
          list={
            <ScrollList
              {...{ items: tables ?? [], marked, rows: page.rows }}
              headingOf={({ day, title }) => day ?? title}
              show={(each, on) => <Label marked={on}>{printable(each.day ? each.title : each.table)}</Label>}
            />
          }
          detail={(size) => board && <BoardView {...board} among={among} size={size} />}
        />
      )}
    </ScorePage>
  );
}
