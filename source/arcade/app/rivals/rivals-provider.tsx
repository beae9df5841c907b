import { type ReactNode, useState } from 'react';
import type { MatchView } from '../../../kit/rules/match.js';
import { replayOf } from '../../../kit/rules/replay/replay.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import { useOver } from '../../../kit/ui/hooks/use-match-state.js';
import { RivalsContext, resultKeys } from '../../../kit/ui/rivals.js';
import { useIsShown } from '../../../kit/ui/screen.js';
import { useSession } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { standInName } from '../../storage/name.js';
import { GUEST, type Recorded } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { placingInWords } from '../play/standing.js';
import { ReplayScreen } from '../replay/replay-screen.js';
import { useSaveReplay } from '../replay/use-save-replay.js';
import { NamePrompt } from '../settings/name-prompt.js';
import { useShareResult } from '../share/result.js';
import { useShareVerb } from '../share/use-link.js';
import type { Race } from './use-race.js';

interface Props {
  readonly match: MatchView;
  readonly race: Race;
  /** Null until the game has ended and been stored. */
  readonly recorded: Recorded | null;
  readonly children: ReactNode;
}

const isNameless = (name: string | null, player: string) => !name || name === standInName(player);

/** Tells a game's view whom the player is up against. At the end it offers the replay, a name and the result to copy. */
export function RivalsProvider({ match, race: { targets, ghost, hints, start }, recorded, children }: Props) {
  const { venue } = useApp();
  const { storage, player } = venue;
  const { navigator, notify, page } = useSession();
  const [isShown, save, shareVerb] = [useIsShown(), useSaveReplay(), useShareVerb()];
  const over = useOver(match) && !start.practice;
  const share = useShareResult(over ? match : undefined, 0, { start });
  const [naming, setNaming] = useState(false);
  const isRanked = Boolean(recorded?.allTime);
  // No answer until there is a question, which spares every new game a render.
  const nameless = useAnswer(
    async () => (isRanked ? isNameless((await storage.profile(player)).name, player) : undefined),
    [isRanked, naming],
  );
  // A guest's games are in no database that a link could reach.
  const storedId = player.startsWith(GUEST) ? undefined : recorded?.entry.id;

  const offers = {
    replay: over && (() => navigator.open(<ReplayScreen replay={replayOf(match)} title="Your game" id={storedId} />)),
    name: nameless === true && (() => setNaming(true)),
    share,
    save: over && save !== null && (() => save(replayOf(match))),
  };
  useKeys(resultKeys, offers);
  const verbs = { share: shareVerb, replay: 'replay', name: page ? 'choose a name' : 'name', save: 'save' };
  const offered = (['share', 'replay', 'name', 'save'] as const)
    .filter((offer) => offers[offer])
    .map((offer): Hint => [resultKeys[offer], verbs[offer]]);

  const rename = async (name: string) => {
    const renaming = name ? storage.rename(player, name) : null;
    setNaming(false);
    if ((await renaming) === 'refused') notify('That name cannot be used here.');
  };
  const placing = recorded ? placingInWords(recorded) : [];
  return (
    <RivalsContext value={{ targets, ghost, placing, hints: [...hints, ...offered] }}>
      {children}
      {naming && isShown && <NamePrompt name="" onDone={rename} onCancel={() => setNaming(false)} />}
    </RivalsContext>
  );
}
