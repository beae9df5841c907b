import type { MatchView } from '../../../kit/rules/match.js';
import { Refusal } from '../../../kit/rules/refusal.js';
import { replayOf } from '../../../kit/rules/replay/replay.js';
import type { Rules } from '../../../kit/rules/rules.js';
import { grouped } from '../../../kit/rules/text/wording.js';
import type { Venue } from '../../app/venue.js';
import type { Host } from '../host.js';
import type { PlayFlags } from './flags.js';

/** Refuses a script that no replay could hold, before any of it is played. */
export async function checkRecordable(steps: number, { seats }: Rules): Promise<void> {
  const { MAX_REPLAY_COMMANDS } = await import('../../../kit/rules/replay/replay-file.js');
  const most = Math.floor(MAX_REPLAY_COMMANDS / seats);
  if (steps > most) throw new Refusal(`the script is too long for a replay: --record takes ${grouped(most)} frames`);
}

/** Runs `play`, then writes the last match that was played to the file that `--record` named, if it named one. */
export async function recording(host: Host, flags: PlayFlags, play: (venue: Venue) => Promise<void>) {
  const venue = host.venue(flags.data);
  const { folder } = host.files;
  if (flags.record === undefined || !folder) return play(venue);
  const { makeReplay } = await import('../../../kit/rules/replay/replay-file.js');
  folder.checkWritable(flags.record);
  let last: MatchView | undefined;
  const onMatch = (match: MatchView) => {
    last ??= match;
    return match.store.subscribe(() => {
      last = match;
    });
  };
  try {
    await play({ ...venue, onMatch });
  } finally {
    if (last) folder.write(flags.record, makeReplay(replayOf(last)));
  }
}
