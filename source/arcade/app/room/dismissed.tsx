import { Dialog } from '../../../kit/ui/dialog.js';
import { Hints } from '../../../kit/ui/hints.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { useSession } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { Paragraph } from '../../../kit/ui/words.js';
import { DISMISSALS } from '../../lobby/room/messages.js';

interface Props {
  readonly why: string;
  /** Null if the player never got in. */
  readonly rejoin: (() => void) | null;
}

/** Why the player is out of a room, and the way on. A seat that went to another of their windows can be taken back. */
export function Dismissed({ why, rejoin }: Props) {
  const { navigator, page } = useSession();
  const takeBack = why === DISMISSALS.replaced && rejoin;
  useKeys(commonKeys, { confirm: takeBack || navigator.back });
  return (
    <Dialog tone="orange">
      {/* A page has no commands to use in place of one another. */}
      <Paragraph>{page && why === DISMISSALS.full ? 'That room is full.' : why}</Paragraph>
      <Hints hints={[[commonKeys.confirm, takeBack ? 'play here' : 'go back']]} />
    </Dialog>
  );
}
