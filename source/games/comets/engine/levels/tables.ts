import { Random } from '../../../../kit/rules/random.js';
import { counted } from '../../../../kit/rules/text/wording.js';
import { BUILT_IN_SOURCE, type ClassicSetup, layoutName } from '../classic-setup.js';
import { makeLayout } from '../layout/comet-spec.js';
import { titleOf } from './level.js';

/**
 * A level has a table apart from the same layout played on any seed. Its key has 96 bits where a layout's, which is
 * released, has 32; storage compares `contentOf` besides, so that not even a collision made on purpose joins two.
 */
export function tableOf(setup: ClassicSetup): string {
  if (!setup.level) return layoutName(setup);
  const hash = new Random(contentOf(setup), 'level');
  const words = [0, 1, 2].map(() => hash.below(0x1_0000_0000).toString(16).padStart(8, '0'));
  return `level ${words.join('')}`;
}

export function contentOf({ comets }: ClassicSetup): string {
  return makeLayout(comets);
}

/** A file may be edited and keep its name, so the end of its key tells its tables apart. */
export function tableNameOf(setup: ClassicSetup): string {
  const { source, comets, level } = setup;
  const name = level ? titleOf(level) : `${source.split(/[/\\]/).at(-1)}, ${counted(comets.length, 'comet')}`;
  const isOurs = level ? level.pack === undefined : source === BUILT_IN_SOURCE;
  return isOurs ? name : `${name} (${tableOf(setup).slice(-4)})`;
}
