import { Box } from 'ink';
import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import { useChoiceRows } from '../../../kit/ui/browser/use-touch.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { Screen } from '../../../kit/ui/screen.js';
import { Tabs } from '../../../kit/ui/tabs.js';
import { Paragraph } from '../../../kit/ui/words.js';
import { useApp } from '../app-context.js';
import { type PaneArea, usePage } from '../panes.js';

export const TabsContext = createContext({ names: [] as readonly string[], chosen: 0, onChoose(_index: number) {} });

interface Props {
  /** Undefined until the storage has answered. */
  readonly items: readonly unknown[] | undefined;
  /** What to say if there are none. */
  readonly empty: string;
  readonly hints: readonly Hint[];
  children(page: PaneArea): ReactNode;
}

/** The frame of each tab of the scores. */
export function ScorePage({ items, empty, hints, children }: Props) {
  const page = usePage(useChoiceRows());
  const tabs = useContext(TabsContext);
  const troubled = useTroubled();
  const filled = items !== undefined && items.length > 0;
  const turning: Hint = [[commonKeys.left, commonKeys.right], 'page'];
  return (
    <Screen
      title="Scores"
      topic="replay"
      hints={filled ? [...hints.slice(0, 1), turning, ...hints.slice(1)] : [turning]}
    >
      <Box marginBottom={page.gap} flexShrink={0} justifyContent="center">
        <Tabs {...tabs} columns={page.columns} />
      </Box>
      {filled && children(page)}
      {items?.length === 0 && (
        <Box
          width={Math.min(44, page.columns)}
          height={page.rows - 2}
          alignSelf="center"
          alignItems="center"
          justifyContent="center"
        >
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

/** What a list of so many items takes of a page, beside its detail or above it. */
export function listOn(page: PaneArea, items: number) {
  return {
    listColumns: Math.min(30, Math.floor(page.columns / 3)),
    listRows: Math.min(items * (1 + page.choiceRows), Math.max(3, Math.floor(page.rows / 3))),
  };
}
