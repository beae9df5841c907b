import { useEffect, useState } from 'react';
import { messageOf } from '../../core/refusal.js';
import { matchAtStart } from '../../core/replay.js';
import { dayOfSeed } from '../../core/seed.js';
import { seekGently } from '../../core/seek-gently.js';
import { GAMES } from '../../games/catalogue.js';
import type { Save } from '../../storage/storage.js';
import { Dialog } from '../../ui/dialog.js';
import { Screen } from '../../ui/screen.js';
import { useActive, useSession } from '../../ui/session.js';
import { Words } from '../../ui/words.js';
import { Play } from './play.js';

/** Plays a save's log again, and hands the match to the player. */
export function Resume({ save }: { readonly save: Save }) {
  const { clock, navigator, notify } = useSession();
  const active = useActive();
  const [percent, setPercent] = useState(0);
  useEffect(() => {
    if (!active) return;
    const failed = (error: unknown) => {
      navigator.back();
      notify(`That game cannot be continued: ${messageOf(error)}`);
    };
    try {
      const match = matchAtStart(save.replay, GAMES);
      const start = { game: match.game, setup: match.setup, seed: dayOfSeed(match.seed) ? match.seed : undefined };
      const arrived = () => navigator.replace(<Play start={start} saved={{ id: save.id, match }} />);
      // In tenths, as each change costs a commit.
      const progressed = (share: number) => setPercent(Math.floor(share * 10) * 10);
      return seekGently(match, save.replay, save.replay.steps, clock, { arrived, failed, progressed });
    } catch (error) {
      return failed(error);
    }
  }, [active, save, clock, navigator, notify]);
  return (
    <Screen title={save.title} hints={[]}>
      <Dialog>
        <Words>{`Finding your place…${percent > 0 ? ` ${percent}%` : ''}`}</Words>
      </Dialog>
    </Screen>
  );
}
