import { useEffect, useState } from 'react';
import { messageOf } from '../../core/refusal.js';
import { matchAtStart, type Replay } from '../../core/replay/replay.js';
import { seekGently } from '../../core/replay/seek-gently.js';
import { dayOfSeed } from '../../core/seed.js';
import { GAMES } from '../../games/catalogue.js';
import type { Save } from '../../storage/storage.js';
import { Dialog } from '../../ui/dialog.js';
import { Screen } from '../../ui/screen.js';
import { useActive, useSession } from '../../ui/session.js';
import { usePageState } from '../../ui/use-page-state.js';
import { Words } from '../../ui/words.js';
import { Dealing } from './dealing.js';
import { dealtReplay } from './dealt.js';
import { Play } from './play.js';

/** Plays a save's log again, and hands the match to the player. */
export function Resume({ save }: { readonly save: Save }) {
  return <Dealing deal={() => dealtReplay(save.replay)}>{(replay) => <Seeking save={save} replay={replay} />}</Dealing>;
}

function Seeking({ save, replay }: { readonly save: Save; readonly replay: Replay }) {
  const { clock, navigator, notify } = useSession();
  const active = useActive();
  const [percent, setPercent] = useState(0);
  usePageState({ resume: ['continue', save.id] });
  useEffect(() => {
    if (!active) return;
    const failed = (error: unknown) => {
      navigator.back();
      notify(`That game cannot be continued: ${messageOf(error)}`);
    };
    try {
      const match = matchAtStart(replay, GAMES);
      const start = { game: match.game, setup: match.setup, seed: dayOfSeed(match.seed) ? match.seed : undefined };
      const arrived = () => navigator.replace(<Play start={start} saved={{ id: save.id, match }} />);
      // In tenths, as each change costs a commit.
      const progressed = (share: number) => setPercent(Math.floor(share * 10) * 10);
      return seekGently(match, replay, replay.steps, clock, { arrived, failed, progressed });
    } catch (error) {
      return failed(error);
    }
  }, [active, save, replay, clock, navigator, notify]);
  return (
    <Screen title={save.title} hints={[]}>
      <Dialog>
        <Words>{`Finding your place…${percent > 0 ? ` ${percent}%` : ''}`}</Words>
      </Dialog>
    </Screen>
  );
}
