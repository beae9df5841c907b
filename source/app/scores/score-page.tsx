import { Box } from 'ink';
import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import type { Size } from '../../terminal/port.js';
import type { Hint } from '../../ui/hints.js';
import { commonKeys } from '../../ui/keymap.js';
import { Screen } from '../../ui/screen.js';
import { Tabs } from '../../ui/tabs.js';
import { Paragraph } from '../../ui/words.js';
import { useApp } from '../app-context.js';
import { usePage } from '../panes.js';

const TAB_ROWS = 2;

export const TabsContext = createContext({ names: [] as readonly string[], chosen: 0, onChoose(_index: number) {} });

interface Props {
  /** Undefined until the storage has answered. */
  readonly items: readonly unknown[] | undefined;
  /** What to say if there are none. */
  readonly empty: string;
  readonly hints: readonly Hint[];
  children(page: Size): ReactNode;
}

/** The frame of each tab of the scores. */
export function ScorePage({ items, empty, hints, children }: Props) {
  const page = usePage(TAB_ROWS);
  const tabs = useContext(TabsContext);
  const troubled = useTroubled();
  const filled = items !== undefined && items.length > 0;
  const turning: Hint = [[commonKeys.left, commonKeys.right], 'page'];
  return (
    <Screen title="Scores" topic="replay" hints={filled ? [turning, ...hints] : [turning]}>
      <Box height={TAB_ROWS} flexShrink={0} justifyContent="center">
        <Tabs {...tabs} columns={page.columns} />
      </Box>
      {filled && children(page)}
      {items?.length === 0 && (
        <Box width={44} height={page.rows - TAB_ROWS} alignSelf="center" alignItems="center" justifyContent="center">
          <Paragraph tone="grey">{troubled ? 'The scores cannot be read just now.' : empty}</Paragraph>
        </Box>
      )}
    </Screen>
  );
}

/** A storage in trouble answers with nothing, which must not pass for having played nothing. */
function useTroubled(): boolean {
  const { storage } = useApp().venue;
  const [troubled, setTroubled] = useState(false);
  useEffect(() => storage.subscribe(({ type }) => type !== 'refused' && setTroubled(type === 'trouble')), [storage]);
  return troubled;
}

export function listColumnsOn(page: Size): number {
  return Math.min(30, Math.floor(page.columns / 3));
}
