import type { Files } from '../../kit/rules/files.js';
import { lastPartOf } from '../../kit/rules/listed-files.js';
import type { MatchView } from '../../kit/rules/match.js';
import { classic } from './engine/classic.js';
import { BUILT_IN_SOURCE } from './engine/classic-setup.js';
import { firstVoyage, voyage } from './engine/voyage/voyage.js';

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
