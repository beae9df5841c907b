import { type ReactNode, useState } from 'react';
import type { Size } from '../../../kit/terminal/port.js';
import { Label, List } from '../../../kit/ui/list/list.js';
import { type ListState, useList } from '../../../kit/ui/list/use-list.js';
import { OnBack } from '../../../kit/ui/screen.js';
import { type PaneArea, Panes } from '../panes.js';
import { listOn } from './score-page.js';

/** The list of the marked table's places, and whether the keys have moved on to it. Call it above `Screen`. */
export function usePlaces<Place>(tables: ListState<unknown>, rows: readonly Place[]) {
  const places = useList(rows);
  const [opened, open] = useState<number | null>(null);
  function enter(): void {
    places.mark(0);
    open(tables.index);
  }
  return { places, focus: { inPlaces: opened === tables.index, enter, leave: () => open(null) } };
}

interface Props<Table> {
  readonly page: PaneArea;
  readonly tables: ListState<Table>;
  readonly focus: ReturnType<typeof usePlaces>['focus'];
  headingOf(table: Table): string;
  labelOf(table: Table): string;
  detail(size: Size): ReactNode;
}

/** A list of tables, and the marked one's places. Choosing a table moves the keys to its places, and Back returns them. */
export function TablesAndPlaces<Table>({ page, tables, focus, headingOf, labelOf, detail }: Props<Table>) {
  const list = (size: Size) => (
    <List
      list={tables}
      {...size}
      previews
      focused={!focus.inPlaces}
      headingOf={headingOf}
      show={(table, on) => <Label marked={on}>{labelOf(table)}</Label>}
      onChoose={focus.enter}
    />
  );
  return (
    <>
      <Panes page={page} {...listOn(page, tables.items.length)} list={list} detail={detail} />
      {focus.inPlaces && <OnBack does={focus.leave} />}
    </>
  );
}
