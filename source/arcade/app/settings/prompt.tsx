import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { KeyEvent } from '../../../kit/terminal/events.js';
import { Dialog } from '../../../kit/ui/dialog.js';
import { type Hint, Hints } from '../../../kit/ui/hints.js';
import { actionFor, commonKeys, keyName, keysOf } from '../../../kit/ui/keymap.js';
import { useSetting } from '../../../kit/ui/session.js';
import { useEvents } from '../../../kit/ui/use-keys.js';
import { usePage } from '../panes.js';

interface Props {
  readonly title: string;
  /** Whether every letter is text, even that of Back. */
  readonly typing?: boolean;
  /** Cancel is added. */
  readonly hints?: readonly Hint[];
  readonly children: ReactNode;
  onKey(event: KeyEvent): void;
  onCancel(): void;
}

/** A dialog that takes every key as itself, whatever it is bound to, but for Back. Nothing under it hears anything. */
export function Prompt({ title, typing = false, hints = [], children, onKey, onCancel }: Props) {
  const bindings = useSetting('keys');
  const { gap } = usePage();
  useEvents((event) => {
    if (event.type !== 'key') return event.type === 'mouse';
    // The key that opened the dialog may still be down.
    const stale = event.action === 'release' || (event.action === 'repeat' && (!typing || event.key === 'enter'));
    if (stale) return true;
    if (typing ? event.key === 'escape' : actionFor(commonKeys, event, bindings) === 'back') onCancel();
    else onKey(event);
    return true;
  });
  const cancels = typing ? ['escape'] : keysOf(commonKeys.back, bindings).slice(0, 2).reverse();
  return (
    <Dialog title={title}>
      <Box marginY={gap} flexDirection="column" alignItems="center">
        {children}
      </Box>
      <Hints hints={[...hints, [cancels.map(keyName).join('/'), 'cancel', onCancel]]} />
    </Dialog>
  );
}
