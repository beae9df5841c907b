import type { Folder } from '../../../kit/rules/files.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import type { Replay } from '../../../kit/rules/replay/replay.js';
import { makeReplay } from '../../../kit/rules/replay/replay-file.js';
import { useSession } from '../../../kit/ui/session.js';
import { useApp } from '../app-context.js';

/** As in "comets-arcade-k3x9p-12340.replay", with a number added if the folder has one so named. */
function freeName(folder: Folder, { game, seed, outcome }: Replay): string {
  const stem = [game, seed.slice(0, 24), outcome?.score ?? 'lost'].join('-').replace(/\W+/g, '-');
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? `-${copy}` : ''}.replay`;
    if (!folder.has(name)) return name;
  }
}

/** The way to write a replay to a new file in the player's folder, and say so. Null for a player who has no folder. */
export function useSaveReplay(): ((replay: Replay) => void) | null {
  const { folder } = useApp().venue.files;
  const { notify } = useSession();
  if (!folder) return null;
  return (replay) => {
    try {
      const name = freeName(folder, replay);
      folder.write(name, makeReplay(replay));
      notify(`Saved in this folder as\n${name}`);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      notify(`Not saved. ${thrown.message}`);
    }
  };
}
