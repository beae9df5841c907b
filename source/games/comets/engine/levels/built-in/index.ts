import type { Pack } from '../pack.js';
import { FLYING } from './flying.js';
import { GUNNERY } from './gunnery.js';

export const BUILT_IN_PACK: Pack = [...GUNNERY, ...FLYING].map(({ name, about, gold, comets }, index) => ({
  setup: { source: name, comets, level: { number: index + 1, name, gold } },
  about,
}));
