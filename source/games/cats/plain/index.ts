import type { PlainPlay } from '../../../kit/game/plain.js';
import type { MatchView } from '../../../kit/rules/match.js';
import type { DuelSetup } from '../engine/duel/duel.js';
import type { DuelSnapshot } from '../engine/duel/duel-engine.js';
import type { CatsStart } from '../starts.js';
import { PlainDuel } from './duel.js';
import type { LineSession } from './line-session.js';
import { PlainSession } from './session.js';

// The arcade hands a game only its own matches, so these casts hold.
export const plain: PlainPlay = {
  solo: (session, first) => new PlainSession(session as LineSession).run(first as CatsStart),
  shared: (match, io) => new PlainDuel(match as MatchView<DuelSetup, DuelSnapshot>, io).play(),
};
