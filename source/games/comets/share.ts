import type { Files } from '../../kit/rules/files.js';
import { lastPartOf } from '../../kit/rules/listed-files.js';
import type { MatchView } from '../../kit/rules/match.js';
import { counted } from '../../kit/rules/text/wording.js';
import { classic, FRAME_MS } from './engine/classic.js';
import { BUILT_IN_SOURCE } from './engine/classic-setup.js';
import { medalFor } from './engine/levels/medals.js';
import type { CometsSnapshot } from './engine/snapshot.js';
import { SHIPS } from './engine/voyage/ships.js';
import { RUN } from './engine/voyage/tuning.js';
import { firstVoyage, voyage } from './engine/voyage/voyage.js';
import { METALS } from './views/levels/medal-words.js';

/** How Classic or Voyage went. A lost Classic has no score, and a friend cannot know how long a Voyage is. */
export function scoreToShare({ game, setup, store }: MatchView<unknown, CometsSnapshot>): string | null {
  const { outcome, snapshot, steps } = store.getState();
  if (!outcome) return null;
  const { won, score, detail } = outcome;
  if (game === voyage) {
    const [points, { ship = 'dart' }] = [game.ranking.format(score ?? 0), voyage.parseSetup(setup)];
    const run = won ? `Won: ${points}, all ${RUN.waves} waves` : `${points}, ${detail} of ${RUN.waves}`;
    return `${run}, in the ${SHIPS[ship].name}`;
  }
  if (game.id !== classic.id) return null;
  const time = game.ranking.format(steps * FRAME_MS);
  if (score === null) return `Lost after ${time}, with ${counted(snapshot.comets.length, 'comet')} left`;
  const { level } = classic.parseSetup(setup);
  const metal = level && medalFor(level, score)?.metal;
  return metal ? `${METALS[metal].stars} Cleared in ${time}, ${metal}` : `Cleared in ${time}`;
}

/** The command that plays the same solo game. A layout is named as a friend with a copy of it would name it. */
export function commandToShare({ game, seed, setup }: MatchView, files: Files): string[] | null {
  // No command starts a run under Voyage's first rules.
  if (game === firstVoyage) return null;
  if (game === voyage) {
    const { ship = 'dart', tier = 1 } = voyage.parseSetup(setup);
    const flags = [...(ship === 'dart' ? [] : ['--ship', ship]), ...(tier === 1 ? [] : ['--tier', String(tier)])];
    return ['comets', '--mode', 'voyage', ...flags, '--seed', seed];
  }
  if (game.id !== classic.id) return ['comets', '--mode', game.id.replace('comets/', ''), '--seed', seed];
  const { source, level } = classic.parseSetup(setup);
  if (!level)
    return ['comets', ...(source === BUILT_IN_SOURCE ? [] : ['--layout', lastPartOf(source)]), '--seed', seed];
  // A server's own levels need no naming.
  const pack = level.pack !== undefined && files.folder ? ['--layout', level.pack] : [];
  return ['comets', ...pack, '--level', String(level.number)];
}
