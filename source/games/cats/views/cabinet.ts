import type { Cabinet } from '../../../ui/cabinet.js';

export const cabinet: Cabinet = {
  id: 'cats',
  title: 'Herding Cats',
  about: 'Get them all on one square.',
  keys: {},
  shares: [],
  About: () => null,
  Attract: () => null,
  View: () => null,
  entries: [],
};
