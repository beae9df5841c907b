import { useEffect, useState } from 'react';
import { allRules } from '../../../kit/game/catalogue.js';
import { messageOf } from '../../../kit/rules/refusal.js';
import { matchAtStart, type Replay } from '../../../kit/rules/replay/replay.js';
import { seekInSlices } from '../../../kit/rules/replay/seek-in-slices.js';
import { dayOfSeed } from '../../../kit/rules/seed.js';
import { usePageState } from '../../../kit/ui/browser/use-page-state.js';
import { Dialog } from '../../../kit/ui/dialog.js';
import { Screen } from '../../../kit/ui/screen.js';
import { useActive, useSession } from '../../../kit/ui/session.js';
import { Words } from '../../../kit/ui/words.js';
import type { Save } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { Dealing } from './dealing.js';
import { dealtReplay } from './dealt.js';
import { Play } from './play.js';

/** Plays a save's log again, and hands the match to the player. */
export function Resume({ save }: { readonly save: Save }) {
  const { games } = useApp();
  return (
    <Dealing deal={() => dealtReplay(save.replay, games)}>
      {(replay) => <Seeking save={save} replay={replay} />}
    </Dealing>
  );
}

function Seeking({ save, replay }: { readonly save: Save; readonly replay: Replay }) {
  const { clock, navigator, notify } = useSession();
  const { games } = useApp();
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
      const match = matchAtStart(replay, allRules(games));
      const start = { game: match.game, setup: match.setup, seed: dayOfSeed(match.seed) ? match.seed : undefined };
      const arrived = () => navigator.replace(<Play start={start} saved={{ id: save.id, match }} />);
      // In tenths, as each change costs a commit.
      const progressed = (share: number) => setPercent(Math.floor(share * 10) * 10);
      return seekInSlices(match, replay, replay.steps, clock, { arrived, failed, progressed });
    } catch (error) {
      return failed(error);
    }
  }, [active, games, save, replay, clock, navigator, notify]);
  return (
    <Screen title={save.title} hints={[]}>
      <Dialog>
        <Words>{`Finding your place…${percent > 0 ? ` ${percent}%` : ''}`}</Words>
      </Dialog>
    </Screen>
  );
}
