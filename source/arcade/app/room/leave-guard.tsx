import { useState } from 'react';
import { useStore } from 'zustand';
import { useTouch } from '../../../kit/ui/browser/use-touch.js';
import { Dialog } from '../../../kit/ui/dialog.js';
import { Hints } from '../../../kit/ui/hints.js';
import { useOver } from '../../../kit/ui/hooks/use-match-state.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { useIsShown } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useEvents, useKeys } from '../../../kit/ui/use-keys.js';
import { Words } from '../../../kit/ui/words.js';
import type { Seat, SeatRound } from '../../lobby/seat.js';

function Question({ leave, stay }: { leave(): void; stay(): void }) {
  const [isShown, isTouch] = [useIsShown(), useTouch()];
  useEvents((event) => {
    if (event.type !== 'key' || event.action !== 'press') return false;
    stay();
    return true;
  });
  useKeys(commonKeys, { back: leave });
  if (!isShown) return null;
  return (
    <Dialog title="Leave, and lose this game?" tone="orange">
      <Words tone="grey">It goes on while you decide.</Words>
      <Hints
        hints={[
          [commonKeys.back, isTouch ? 'leave' : 'again to leave'],
          [commonKeys.confirm, 'stay'],
        ]}
      />
    </Dialog>
  );
}

interface Props {
  readonly seat: Seat;
  readonly round: SeatRound;
  readonly hasCompany: boolean;
}

/** Makes Back ask first, where leaving would forfeit a game. It must hear Back before the game's view. */
export function LeaveGuard({ seat, round: { match, seats }, hasCompany }: Props) {
  const { navigator } = useSession();
  const [isAsking, ask] = useState(false);
  const isCutOff = useStore(seat.store, (state) => state.isCutOff);
  const isAtStake = !useOver(match) && !isCutOff && seats.length > 0 && (hasCompany || match.game.pace.by === 'turn');
  useKeys(commonKeys, { back: isAtStake && (() => ask(true)) });
  function leave(): void {
    seat.giveUp();
    navigator.back();
  }
  return isAsking && isAtStake ? <Question leave={leave} stay={() => ask(false)} /> : null;
}
