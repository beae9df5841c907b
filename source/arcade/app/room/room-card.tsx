import { Box } from 'ink';
import { Dialog } from '../../../kit/ui/dialog.js';
import { type Hint, Hints } from '../../../kit/ui/hints.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { useSession, useTerminal } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { Words } from '../../../kit/ui/words.js';
import type { Invitation } from '../../lobby/invitation.js';
import { PHRASES, type Phrase } from '../../lobby/room/messages.js';
import { useShareVerb } from '../share/use-link.js';
import { roomKeys } from './keys.js';

const PHRASE_NAMES = Object.keys(PHRASES) as Phrase[];
const PHRASE_HINTS = PHRASE_NAMES.map((phrase): Hint => [roomKeys[phrase], PHRASES[phrase]]);

/** In fewer rows there are no gaps, and fewer ways to join. */
const AIRY_ROWS = 18;

/** What to send a friend. */
export function InvitationText({ line, link, connect }: Invitation) {
  const isAiry = useTerminal('size').rows >= AIRY_ROWS;
  // Whoever is in a browser sends a link.
  const [first, ...others] = useSession().page && link ? [link] : [line, link, isAiry && connect];
  return (
    <Box flexDirection="column" alignItems="center" marginY={isAiry ? 1 : 0}>
      <Words tone="grey">A friend joins with:</Words>
      <Words tone="cyan" bold>
        {first}
      </Words>
      {others.map(
        (way) =>
          way && (
            <Words key={way} tone="cyan">
              {way}
            </Words>
          ),
      )}
    </Box>
  );
}

export function usePhraseKeys(say: ((phrase: Phrase) => void) | null): void {
  useKeys(roomKeys, Object.fromEntries(PHRASE_NAMES.map((phrase) => [phrase, say && (() => say(phrase))])));
}

interface Props {
  readonly title: string;
  readonly invitation: Invitation;
  /** For a guest: the line that leads back to their own seat. */
  readonly wayBack?: string | null;
  onSay(phrase: Phrase): void;
  onClose(): void;
}

/** The whole invitation and the phrases, over a game that goes on. */
export function RoomCard({ title, invitation, wayBack, onSay, onClose }: Props) {
  const verb = useShareVerb();
  usePhraseKeys(onSay);
  useKeys(commonKeys, { back: onClose, confirm: onClose });
  return (
    <Dialog title={title}>
      <InvitationText {...invitation} />
      {wayBack && <Words tone="grey">{`Back to your own seat: ${wayBack}`}</Words>}
      <Hints hints={[...PHRASE_HINTS, [roomKeys.card, verb], [commonKeys.confirm, 'close']]} />
    </Dialog>
  );
}
