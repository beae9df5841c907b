// Only the compiler reads this file.
import type { Catalogue } from '../kit/game/catalogue.js';
import { CATALOGUE } from './catalogue.js';

type Typed<Games extends Catalogue> = NonNullable<Games[number]['modes'][number]['types']>;

declare function typesOf<Games extends Catalogue>(
  games: Games,
): { [Mode in Typed<Games> as Mode['id']]: Mode['published'] };

/**
 * The library's types for every mode of the catalogue. This is a value because the compiler writes an inferred type out
 * in full, so that the package's declarations lead neither to the games' insides nor to other packages.
 */
export const modeTypes = typesOf(CATALOGUE);
