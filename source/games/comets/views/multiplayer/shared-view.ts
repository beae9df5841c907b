import type { MatchView } from '../../../../kit/rules/match.js';
import { occupied, type SharedSnapshot } from '../../engine/multiplayer/snapshot.js';
import type { ModeView } from '../mode-view.js';
import { arcadeView } from '../modes/arcade.js';
import { effectsAmong, Fleet } from './picture/fleet.js';
import { Margins } from './picture/margins.js';
import { readingsOf } from './readings.js';
import { Ready } from './ready.js';
import { finishersOf, meleeEnding, resultOf } from './results.js';
import { Roster } from './roster.js';
import { togetherTopic } from './topic.js';

/** Melee or Co-op, as seen from a terminal that has these seats. A viewer has none. */
export function sharedView(match: MatchView, ownSeats: readonly number[]): ModeView<SharedSnapshot> {
  const roster = new Roster(match as MatchView<unknown, SharedSnapshot>, ownSeats);
  return {
    feel: arcadeView.feel,
    hints: ownSeats.length > 1 ? [] : arcadeView.hints,
    topic: togetherTopic.id,
    status: (moment) => readingsOf(moment, roster),
    layer: () => new Fleet(roster, arcadeView.layer?.() ?? {}),
    isBusy: (snapshot) => occupied(snapshot).length > 2,
    crowd: (snapshot) => 2 * (occupied(snapshot).length - 1),
    margins: new Margins(roster),
    ownShip: ({ seats }, seat) => seats[seat]?.ship ?? null,
    effectsOf: (event, salt, calm) => effectsAmong(roster, event, salt, calm),
    ending: ({ snapshot }, outcome) =>
      snapshot.round ? meleeEnding(finishersOf(snapshot, outcome, roster), outcome) : { text: 'GAME OVER', won: false },
    result: (moment, outcome) => resultOf(moment, outcome, roster),
    Ready,
  };
}
