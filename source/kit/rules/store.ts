import type { StoreApi } from 'zustand/vanilla';

/** A store as its subscribers see it. */
export type ReadonlyStore<State> = Pick<StoreApi<State>, 'getState' | 'getInitialState' | 'subscribe'>;
