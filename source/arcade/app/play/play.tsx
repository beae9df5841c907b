import { useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { usePageState } from '../../../kit/ui/browser/use-page-state.js';
import type { Start } from '../../../kit/ui/game-screens.js';
import { useOver } from '../../../kit/ui/hooks/use-match-state.js';
import { useSession } from '../../../kit/ui/session.js';
import { useApp } from '../app-context.js';
import { useWatchWords } from '../lobby/use-watch-words.js';
import { RivalsProvider } from '../rivals/rivals-provider.js';
import { useRace } from '../rivals/use-race.js';
import { RoomScreen } from '../room/room-screen.js';
import { useUnfinishedDaily } from '../today/use-unfinished-daily.js';
import { Dealing } from './dealing.js';
import { dealtStart } from './dealt.js';
import { LocalSeat, type SavedMatch } from './local-seat.js';
import { roomPlanOf } from './room-plan.js';
import { RoundView } from './round-view.js';

interface Props {
  readonly start: Start;
  /** A saved match to go on with, in place of a new one. */
  readonly saved?: SavedMatch;
}

/** Seats the player at a match of any game, locally or in a room. */
export function Play({ start, saved }: Props) {
  const { random, lobby } = useApp().venue;
  const plan = roomPlanOf(start);
  if (lobby && plan) return <RoomScreen lobby={lobby} wish={{ plan }} />;
  if (saved) return <Seated start={start} saved={saved} />;
  return <Dealing deal={() => dealtStart(start, random)}>{(dealt) => <Seated start={dealt} />}</Dealing>;
}

function Seated({ start, saved }: Props) {
  const { venue } = useApp();
  const { navigator } = useSession();
  const [seat] = useState(() => new LocalSeat(start, venue, { saved }));
  useLayoutEffect(() => () => void seat.close(), [seat]);
  const { round, recorded = null } = useStore(seat.store);
  const [words, isOver] = [useWatchWords(), useOver(seat.match)];
  // A finished game has a link of its own, which outlasts the connection.
  usePageState({ resume: ['continue', seat.id], share: words && !isOver ? { words } : undefined });
  useUnfinishedDaily(start, seat.match);
  const race = useRace(start, seat.match, saved !== undefined);

  function again(next = race.start): void {
    seat.giveUp();
    navigator.replace(<Play start={next} />);
  }
  return (
    <RivalsProvider match={seat.match} race={race} recorded={recorded}>
      {round && <RoundView seat={seat} round={round} start={race.start} again={again} resumed={saved !== undefined} />}
    </RivalsProvider>
  );
}
