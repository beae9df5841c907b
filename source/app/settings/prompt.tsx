import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { KeyEvent } from '../../terminal/events.js';
import { Dialog } from '../../ui/dialog.js';
import { Hints } from '../../ui/hints.js';
import { useEvents } from '../../ui/use-keys.js';

interface Props {
  readonly title: string;
  /** What Enter does, if it is more than a key like any other. */
  readonly enter?: string;
  readonly children: ReactNode;
  onKey(event: KeyEvent): void;
  onCancel(): void;
}

/** A dialog that takes every key as itself, whatever it is bound to. Esc closes it. */
export function Prompt({ title, enter, children, onKey, onCancel }: Props) {
  useEvents((event) => {
    if (event.type !== 'key') return false;
    // The key that opened the dialog may still be down.
    const stale = event.action === 'release' || (event.action === 'repeat' && (!enter || event.key === 'enter'));
    if (stale) return true;
    if (event.key === 'escape') onCancel();
    else onKey(event);
    return true;
  });
  return (
    <Dialog title={title}>
      <Box marginY={1} flexDirection="column" alignItems="center">
        {children}
      </Box>
      <Hints hints={[...(enter ? [['Enter', enter] as const] : []), ['Esc', 'cancel', onCancel]]} />
    </Dialog>
  );
}
