import { useEffect } from 'react';
import { useMemory } from '../../../kit/ui/hooks/use-memory.js';
import { useActive, useSession } from '../../../kit/ui/session.js';
import type { Entry } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { isServer } from '../scores/boards.js';
import { nameOf, resultOf, tableInWords } from '../scores/wording.js';

const NOT_YET = { asked: false };
/** The rows to allow for each player who is named, in a narrow window. */
const ROWS_EACH = 6;
const MAX_NAMED = 4;

function passersInWords(passers: readonly Entry[], most: number): string {
  const named = passers
    .slice(0, most)
    .map((entry) => `${nameOf(entry)} passed you in ${tableInWords({ ...entry, day: null })}: ${resultOf(entry)}.`);
  const more = passers.length > most ? [`And ${passers.length - most} more: see Scores.`] : [];
  return ['Since your last visit:', ...named, ...more].join('\n');
}

/** On a server, says who has passed the player. It waits until its screen is on top, so that it never covers a game. */
export function useOvertakenNotice(): void {
  const { venue } = useApp();
  const { notify, terminal } = useSession();
  const [memory, active] = [useMemory(NOT_YET), useActive()];
  useEffect(() => {
    if (!active || !isServer(venue) || memory.getState().asked) return;
    memory.setState({ asked: true });
    void venue.storage.passedBy(venue.player).then((passers) => {
      const most = Math.min(MAX_NAMED, Math.floor(terminal.getState().size.rows / ROWS_EACH));
      if (passers.length > 0) notify(passersInWords(passers, Math.max(1, most)));
    });
  }, [active, venue, memory, notify, terminal]);
}
