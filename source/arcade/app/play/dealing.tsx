import type { ReactNode } from 'react';
import type { Work } from '../../../kit/rules/work.js';
import { Dialog } from '../../../kit/ui/dialog.js';
import { useWork } from '../../../kit/ui/hooks/use-work.js';
import { Screen } from '../../../kit/ui/screen.js';
import { Words } from '../../../kit/ui/words.js';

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
