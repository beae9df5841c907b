import type { ReactNode } from 'react';
import type { Work } from '../../core/work.js';
import { Dialog } from '../../ui/dialog.js';
import { Screen } from '../../ui/screen.js';
import { useWork } from '../../ui/use-work.js';
import { Words } from '../../ui/words.js';

interface Props<Dealt> {
  deal(): Work<Dealt>;
  children(dealt: Dealt): ReactNode;
}

/** Stands in for a game's screen while a slow deal is made in slices. */
export function Dealing<Dealt>({ deal, children }: Props<Dealt>) {
  const dealt = useWork(deal);
  if (dealt !== undefined) return children(dealt);
  return (
    <Screen hints={[]} topic={null}>
      <Dialog>
        <Words>Dealing…</Words>
      </Dialog>
    </Screen>
  );
}
