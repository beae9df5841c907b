import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { Command } from '../../../kit/rules/rules.js';
import { type Role, useLauncher, VIEWER } from '../../../kit/ui/game-screens.js';
import { useSession } from '../../../kit/ui/session.js';
import { useEvents } from '../../../kit/ui/use-keys.js';
import type { Membership, ShownRound } from '../../lobby/membership.js';
import { useApp } from '../app-context.js';
import type { RoomInput } from './room-input.js';

interface Props {
  readonly membership: Membership;
  readonly round: ShownRound;
  readonly hands: RoomInput;
}

/** Being newer than the game's view, it hears each event first. */
function InputSpy({ hands }: Pick<Props, 'hands'>) {
  useEvents((event) => {
    if (event.type !== 'focus') hands.hearInput();
    return false;
  });
  return null;
}

/** One round, from a seat or from the side. */
export function RoundView({ membership: { store, send }, round: { id, match, seat }, hands }: Props) {
  const { navigator } = useSession();
  const launcher = useLauncher();
  const standing = useStore(store, ({ room }) => (room?.match === id && room.standing) || null);
  const steady = useMemo(
    () => ({
      start: { game: match.game, setup: match.setup },
      seats: seat === null ? [] : [seat],
      send: (command: Command) => send({ type: 'turn', command }),
      steer: (keys: () => Command) => hands.steer(match, keys),
      noteAid: () => {},
    }),
    [match, seat, send, hands],
  );
  const role: Role = {
    ...steady,
    kind: 'player',
    resumed: false,
    standing,
    setRunning: null,
    again(next) {
      if (!next) return send({ type: 'rematch' });
      navigator.back();
      launcher.play(next);
    },
  };
  const { View } = useApp().screensOf(match.game);
  return (
    <>
      <View match={match} role={seat === null ? VIEWER : role} />
      <InputSpy hands={hands} />
    </>
  );
}
