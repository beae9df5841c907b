import { useState } from 'react';
import { allRules, findGame } from '../../../kit/game/catalogue.js';
import { findRules } from '../../../kit/rules/replay/replay.js';
import { ticksPerSecond } from '../../../kit/rules/rules.js';
import { dayOfSeed } from '../../../kit/rules/seed.js';
import { counted, grouped } from '../../../kit/rules/text/wording.js';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import { useSession } from '../../../kit/ui/session.js';
import type { Save } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import type { LoadedGame } from '../load-games.js';
import { Resume } from '../play/resume.js';
import type { Item } from './item.js';

/** Enough to tell one save from another, as in "Comets Arcade · daily · 95 s". */
function saveInWords({ title, replay }: Save, games: readonly LoadedGame[]): string {
  const rate = ticksPerSecond(findRules(replay, allRules(games)));
  const far = rate > 0 ? `${grouped(replay.steps / rate)} s` : counted(replay.steps, 'move');
  return [title, dayOfSeed(replay.seed) && 'daily', far].filter(Boolean).join(' · ');
}

function isLongShot({ replay }: Save, games: readonly LoadedGame[]): boolean {
  const mode = findRules(replay, allRules(games));
  return findGame(games, mode).isLongShot?.(mode, replay.setup) ?? false;
}

/**
 * The row that goes on with a saved game, the newest first. A game that nobody can expect to finish comes last, and
 * is not `isOffered`: the menu's mark does not start on it.
 */
export function useContinue(): { readonly item: Item; readonly isOffered: boolean } {
  const { venue, games } = useApp();
  const { navigator } = useSession();
  const stored = useAnswer(() => venue.storage.saves(venue.player), []) ?? [];
  const [turned, setTurned] = useState(0);
  const likely = stored.filter((save) => !isLongShot(save, games));
  const saves = [...likely, ...stored.filter((save) => !likely.includes(save))];
  const save = saves.at(turned % saves.length);
  const row = { id: 'continue', heading: '', label: 'Continue' };
  if (!save)
    return {
      item: {
        ...row,
        label: 'No game to resume',
        about: 'A game that you leave waits here.',
        isDim: true,
        choose() {},
      },
      isOffered: false,
    };

  const several = saves.length > 1;
  const item: Item = {
    ...row,
    about: (several ? `${saves.indexOf(save) + 1}/${saves.length} ` : '') + saveInWords(save, games),
    others: several ? { are: 'other saves', turn: (by) => setTurned(turned + by) } : undefined,
    choose: () => navigator.open(<Resume save={save} />),
  };
  return { item, isOffered: likely.length > 0 };
}
