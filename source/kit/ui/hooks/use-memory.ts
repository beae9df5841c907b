import { createStore, type StoreApi } from 'zustand/vanilla';
import { useSession } from '../session.js';

/** A store that outlasts the screen, for as long as the player stays. Screens that pass the same `fresh` share it. */
export function useMemory<State extends object>(fresh: State): StoreApi<State> {
  const { memories } = useSession();
  if (!memories.has(fresh))
    memories.set(
      fresh,
      createStore(() => fresh),
    );
  return memories.get(fresh) as StoreApi<State>;
}
