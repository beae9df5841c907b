import { useLayoutEffect, useRef, useState } from 'react';
import { Match } from '../core/match.js';
import { pickSeed } from '../core/seed.js';
import type { Seat, Start } from '../ui/cabinet.js';
import { useSession } from '../ui/session.js';
import { useApp } from './app-context.js';
import { Keeper } from './keeper.js';
import { standingInWords } from './standing.js';

interface Props {
  readonly start: Start;
  /** A saved match to go on with, in place of a new one. */
  readonly saved?: { readonly id: string; readonly match: Match };
}

/** Seats the player at a match of any game, and has it kept. */
export function Play({ start, saved }: Props) {
  const { venue, cabinetOf } = useApp();
  const { navigator } = useSession();
  const [match] = useState(
    () => saved?.match ?? new Match(start.game, start.seed ?? pickSeed(venue.random), start.setup),
  );
  const [standing, setStanding] = useState<string | null>(null);
  const keeper = useRef<Keeper>(null);

  useLayoutEffect(() => {
    if (start.autopilot) match.noteAid('autopilot');
    const own = new Keeper(venue, match, saved?.id);
    keeper.current = own;
    void own.recorded.then((recorded) => setStanding(recorded && standingInWords(recorded)));
    return () => own.close();
  }, [venue, match, start, saved]);

  const seat: Seat = {
    kind: start.autopilot ? 'autopilot' : 'player',
    standing,
    again(next = start) {
      keeper.current?.abandon();
      navigator.replace(<Play start={next} />);
    },
  };
  const { View } = cabinetOf(match.game);
  return <View match={match} seat={seat} />;
}
