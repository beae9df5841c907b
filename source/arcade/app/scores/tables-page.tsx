import { printable } from '../../../kit/rules/text/printable.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import { commonKeys, digitOf } from '../../../kit/ui/keymap.js';
import { useList } from '../../../kit/ui/list/use-list.js';
import { useEvents } from '../../../kit/ui/use-keys.js';
import type { Table } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { BoardView } from './board-view.js';
import { type Among, boardOf, PLACES } from './boards.js';
import { ScorePage } from './score-page.js';
import { TablesAndPlaces, usePlaces } from './tables-and-places.js';
import { useEntryKeys } from './use-entry-keys.js';
import { useWatch } from './use-watch.js';

interface Props {
  readonly among: Among;
  readonly empty: string;
  ask(): Promise<readonly Table[]>;
}

/** A tab of score tables. A digit plays the replay of that place. */
export function TablesPage({ among, empty, ask }: Props) {
  const { venue } = useApp();
  const tables = useAnswer(ask, []);
  const list = useList(tables ?? []);
  const table = list.marked;
  const board = useAnswer(async () => table && boardOf(venue, table, among), [table]);
  const { places, focus } = usePlaces(list, board?.rows ?? []);
  const { inPlaces } = focus;

  const watch = useWatch();
  const watchRow = (index: number) => {
    const row = board?.rows[index];
    if (row) watch(row.entry);
    return row !== undefined;
  };
  useEvents((event) => {
    const digit = event.type === 'key' && event.action === 'press' ? digitOf(event) : null;
    return digit !== null && watchRow((digit || PLACES) - 1);
  });

  // Until the keys are among the places, they act on the first.
  const entryHints = useEntryKeys((inPlaces ? places.marked : places.items[0])?.entry);

  const count = Math.max(1, places.items.length);
  const digits = count >= PLACES ? '1-9,0' : count > 1 ? `1-${count}` : '1';
  const { up, down, confirm } = commonKeys;
  const hints: Hint[] = inPlaces
    ? [[confirm, 'replay'], ...entryHints, [[up, down], 'place']]
    : [[confirm, 'places'], [digits, 'replay'], ...entryHints, [[up, down], 'table']];
  return (
    <ScorePage items={tables} empty={empty} hints={hints}>
      {(page) => (
        <TablesAndPlaces
          page={page}
          tables={list}
          focus={focus}
          headingOf={({ day, title }) => day ?? title}
          labelOf={({ day, title, tableName }) => printable(day ? title : tableName)}
          detail={(size) =>
            board && <BoardView {...board} places={places} focused={inPlaces} among={among} size={size} />
          }
        />
      )}
    </ScorePage>
  );
}
