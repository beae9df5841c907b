import { allRules, canBeRaced } from '../../../kit/game/catalogue.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { matchAtStart, type Replay } from '../../../kit/rules/replay/replay.js';
import { useLauncher } from '../../../kit/ui/game-screens.js';
import type { Hint } from '../../../kit/ui/hints.js';
import { resultKeys } from '../../../kit/ui/rivals.js';
import { useSession } from '../../../kit/ui/session.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import type { Entry } from '../../storage/storage.js';
import { useApp } from '../app-context.js';
import { useSaveReplay } from '../replay/use-save-replay.js';
import { useStoredReplay } from './use-watch.js';
import { nameOf } from './wording.js';

/** Binds the keys that race the marked game and save it as a file, where they can, and returns their hints. */
export function useEntryKeys(entry: Entry | undefined): Hint[] {
  const { player, catalogue } = useApp().venue;
  const { notify } = useSession();
  const [launcher, withReplay, save] = [useLauncher(), useStoredReplay(), useSaveReplay()];
  const race = (raced: Entry, replay: Replay) => {
    try {
      const { game, setup, seed } = matchAtStart(replay, allRules(catalogue));
      const name = raced.player === player ? 'your ghost' : nameOf(raced);
      launcher.play({ game, setup, seed, ghost: { replay, name, origin: { entry: raced.id } } });
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      notify(`This cannot be raced, as ${thrown.message}.`);
    }
  };
  const races =
    entry !== undefined && allRules(catalogue).some((game) => game.id === entry.game && canBeRaced(catalogue, game));
  const saves = entry !== undefined && save !== null;
  useKeys(resultKeys, {
    ghost: races && (() => withReplay(entry.id, (replay) => race(entry, replay))),
    save: saves && (() => withReplay(entry.id, save)),
  });
  return [
    ...(races ? [[resultKeys.ghost, 'race'] as const] : []),
    ...(saves ? [[resultKeys.save, 'save'] as const] : []),
  ];
}
