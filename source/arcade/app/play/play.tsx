import { useLayoutEffect, useRef, useState } from 'react';
import type { Match } from '../../../kit/rules/match.js';
import type { Role, Start } from '../../../kit/ui/game-screens.js';
import { useSession } from '../../../kit/ui/session.js';
import { usePageState } from '../../../kit/ui/use-page-state.js';
import type { Recorded } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { useWatchWords } from '../lobby/use-watch-words.js';
import { Chasing } from '../rivals/chasing.js';
import { useRace } from '../rivals/use-race.js';
import { RoomScreen } from '../room/room-screen.js';
import { Dealing } from './dealing.js';
import { dealtStart } from './dealt.js';
import { LocalPlay } from './local-play.js';
import { MatchSaver, newMatchId } from './match-saver.js';
import { roomPlanOf } from './room-plan.js';
import { standingInWords } from './standing.js';

interface Props {
  readonly start: Start;
  /** A saved match to go on with, in place of a new one. */
  readonly saved?: { readonly id: string; readonly match: Match };
}

/** Seats the player at a match of any game, and has it kept. */
export function Play({ start, saved }: Props) {
  const { random, lobby } = useApp().venue;
  const plan = roomPlanOf(start);
  if (lobby && plan) return <RoomScreen place={lobby} wish={{ plan }} />;
  if (saved) return <Seated start={start} saved={saved} />;
  return <Dealing deal={() => dealtStart(start, random)}>{(dealt) => <Seated start={dealt} />}</Dealing>;
}

function Seated({ start, saved }: Props) {
  const { venue, screensOf } = useApp();
  const { navigator } = useSession();
  const [play] = useState(() => new LocalPlay(start, venue, saved?.match));
  const [stored, setStored] = useState<Recorded | null>(null);
  const [id] = useState(() => saved?.id ?? newMatchId(venue));
  usePageState({ resume: ['continue', id], share: useWatchWords() ?? undefined });
  const saver = useRef<MatchSaver>(null);
  const { match, seats, send, steer, noteAid, setRunning } = play;
  const race = useRace(start, match, saved !== undefined);

  useLayoutEffect(() => {
    if (start.practice) return;
    const own = new MatchSaver(venue, match, id);
    saver.current = own;
    void own.recorded.then((recorded) => {
      // Storage knows of help in an earlier try at the same game.
      for (const aid of recorded?.entry.aids ?? []) match.noteAid(aid);
      setStored(recorded);
    });
    return () => own.close();
  }, [venue, match, id, start.practice]);
  useLayoutEffect(() => play.open(), [play]);

  const role: Role = {
    kind: start.autopilot ? 'autopilot' : 'player',
    start: race.start,
    seats,
    resumed: saved !== undefined,
    standing: stored && standingInWords(stored),
    send,
    steer,
    noteAid,
    setRunning,
    again(next = race.start) {
      saver.current?.abandon();
      navigator.replace(<Play start={next} />);
    },
  };
  const { View } = screensOf(match.game);
  return (
    <Chasing match={match} race={race} recorded={stored}>
      <View match={match} role={role} />
    </Chasing>
  );
}
