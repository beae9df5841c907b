import { Hints } from '../../../kit/ui/hints.js';
import { commonKeys } from '../../../kit/ui/keymap.js';
import { useKeys } from '../../../kit/ui/use-keys.js';
import { cometsKeys } from './keys.js';

/** After a win, makes Enter lead on, and names the key that plays again. It mounts last, and so hears Enter first. */
export function GoingOn({ goOn, again }: { goOn(): void; readonly again: string }) {
  useKeys(commonKeys, { confirm: goOn });
  return <Hints hints={[[cometsKeys.restart, again]]} />;
}
