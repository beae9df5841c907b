import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { useLoaded } from '../../../kit/ui/deferred.js';
import { type PlayerRole, VIEWER } from '../../../kit/ui/game-screens.js';
import { useSession } from '../../../kit/ui/session.js';
import { useEvents } from '../../../kit/ui/use-keys.js';
import type { Seat, SeatRound } from '../../lobby/seat.js';
import { useApp } from '../app-context.js';
import { PauseDialog, useRunningWhileShown } from './pausing.js';

interface Props extends Pick<PlayerRole, 'start' | 'again'> {
  readonly seat: Seat;
  readonly round: SeatRound;
  readonly resumed?: boolean;
  /** They hear each key before the game's view does. */
  readonly children?: ReactNode;
}

/** Being newer than the game's view, it hears each event first. */
function InputSpy({ seat }: Pick<Props, 'seat'>) {
  // A touch screen's buttons and stick send no events.
  const touch = useSession().page?.touch?.screen.store;
  useEffect(() => touch?.subscribe(() => seat.touch()), [touch, seat]);
  useEvents((event) => {
    if (event.type !== 'focus') seat.touch();
    return false;
  });
  return null;
}

/** One round as its game shows it, from a seat or from the side. */
export function RoundView({ seat, round: { match, seats }, start, again, resumed = false, children }: Props) {
  const standing = useStore(seat.store, (state) => state.standing || null);
  const { send, steer, noteAid } = seat;
  const setRunning = useRunningWhileShown(match, seat.setRunning);
  const kind = start.autopilot ? 'autopilot' : 'player';
  const role: PlayerRole = { kind, start, seats, resumed, standing, send, steer, noteAid, setRunning, again };
  const { View, keys, pausesItself } = useApp().screensOf(match.game);
  const needsPause = setRunning && match.game.pace.by === 'tick' && !pausesItself;
  // Keys go to the newest component, so those after the view must not be mounted while it is still being fetched.
  if (!useLoaded(View)) return null;
  return (
    <>
      <View match={match} role={seats.length === 0 ? VIEWER : role} />
      {needsPause && <PauseDialog match={match} role={role} keys={keys} />}
      <InputSpy seat={seat} />
      {children}
    </>
  );
}
