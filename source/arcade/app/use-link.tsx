import { type ReactNode, useState } from 'react';
import { Dialog } from '../../kit/ui/dialog.js';
import { type Hint, Hints } from '../../kit/ui/hints.js';
import { type Action, commonKeys } from '../../kit/ui/keymap.js';
import { useFits } from '../../kit/ui/screen.js';
import { useActive } from '../../kit/ui/session.js';
import { useKeys } from '../../kit/ui/use-keys.js';
import { useApp } from './app-context.js';
import { InvitationText } from './room/room-card.js';

function LinkCard({ children, onClose }: { readonly children: ReactNode; onClose(): void }) {
  useKeys(commonKeys, { back: onClose, confirm: onClose });
  return (
    <Dialog>
      {children}
      <Hints hints={[[commonKeys.confirm, 'close']]} />
    </Dialog>
  );
}

/** On a server, has `key` show how a friend runs the command of these words. The card goes last on the screen. */
export function useLink(words: readonly string[] | null, key: Action, heading: string) {
  const { invitationTo } = useApp().venue;
  const [isOpen, open] = useState(false);
  const isShown = [isOpen, useActive(), useFits()].every(Boolean);
  const invitation = words && invitationTo?.(words);
  useKeys({ link: key }, { link: Boolean(invitation) && (() => open(!isOpen)) });
  const hints: Hint[] = invitation ? [[key, 'link']] : [];
  const card = invitation && isShown && (
    <LinkCard onClose={() => open(false)}>
      <InvitationText {...invitation} heading={heading} />
    </LinkCard>
  );
  return { hints, card };
}
