import { usePadColumns, useTouch } from '../../../kit/ui/browser/use-touch.js';
import { ClickArea } from '../../../kit/ui/clickable.js';
import { hintKeys } from '../../../kit/ui/hints.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { useSession, useSetting } from '../../../kit/ui/session.js';
import type { Seat } from '../../lobby/seat.js';
import { LiveLine } from '../lobby/live-line.js';
import { barLine } from './bar-line.js';
import { roomKeys } from './keys.js';

const REFRESH_MS = 250;

interface Props {
  readonly seat: Seat;
  readonly line: string;
  readonly columns: number;
  onClick(): void;
}

export function RoomBar({ seat, line, columns: width, onClick }: Props) {
  const { clock, display } = useSession();
  const bindings = useSetting('keys');
  const isTouch = useTouch();
  const margin = usePadColumns();
  const columns = width - 2 * margin;
  const keys = isTouch
    ? {}
    : { cardKey: hintKeys(roomKeys.card, bindings), seatKey: hintKeys(commonKeys.confirm, bindings) };
  const read = () => {
    const state = seat.store.getState();
    const delayMs = state.link?.delayMs ?? display.link?.delayMs;
    return barLine({ ...keys, state, line, columns, now: clock.now(), delayMs });
  };
  return (
    <ClickArea onClick={onClick} flexShrink={0} paddingX={margin}>
      <LiveLine columns={columns} everyMs={REFRESH_MS} read={read} />
    </ClickArea>
  );
}
