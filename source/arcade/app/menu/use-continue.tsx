import { useState } from 'react';
import { allRules, type Catalogue } from '../../../kit/game/catalogue.js';
import { gameOf } from '../../../kit/rules/replay/replay.js';
import { ticksPerSecond } from '../../../kit/rules/rules.js';
import { dayOfSeed } from '../../../kit/rules/seed.js';
import { counted, grouped } from '../../../kit/rules/text/wording.js';
import { useSession } from '../../../kit/ui/session.js';
import { useAnswer } from '../../../kit/ui/use-answer.js';
import type { Save } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { Resume } from '../play/resume.js';
import type { Item } from './item.js';

/** Enough to tell one save from another, as in "Comets Arcade · daily · 95 s". */
function saveInWords({ title, replay }: Save, games: Catalogue): string {
  const rate = ticksPerSecond(gameOf(replay, allRules(games)));
  const far = rate > 0 ? `${grouped(replay.steps / rate)} s` : counted(replay.steps, 'move');
  return [title, dayOfSeed(replay.seed) && 'daily', far].filter(Boolean).join(' · ');
}

/** The row that goes on with a saved game, if there is one. */
export function useContinue(): Item[] {
  const { storage, player, catalogue } = useApp().venue;
  const { navigator } = useSession();
  const saves = useAnswer(() => storage.saves(player), []) ?? [];
  const [turned, setTurned] = useState(0);
  const save = saves.at(turned % saves.length);
  if (!save) return [];
  const several = saves.length > 1;
  return [
    {
      id: 'continue',
      heading: '',
      label: 'Continue',
      about: (several ? `${saves.indexOf(save) + 1}/${saves.length} ` : '') + saveInWords(save, catalogue),
      others: several ? { are: 'other saves', turn: (by) => setTurned(turned + by) } : undefined,
      choose: () => navigator.open(<Resume save={save} />),
    },
  ];
}
