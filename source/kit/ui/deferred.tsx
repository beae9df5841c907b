import { type ComponentType, type ReactNode, useEffect, useReducer } from 'react';
import { useSession } from './session.js';

export interface Deferred<Props> {
  (props: Props): ReactNode;
  load(): Promise<unknown>;
  isLoaded(): boolean;
}

/** Whether a component can be drawn yet. One that is deferred is fetched. */
export function useLoaded(component: object): boolean {
  const { navigator, notify } = useSession();
  const [, render] = useReducer((count: number) => count + 1, 0);
  const { load, isLoaded } = component as Partial<Deferred<never>>;
  const isReady = isLoaded?.() ?? true;
  useEffect(() => {
    if (isReady) return;
    load?.().then(render, () => {
      navigator.back();
      notify('This screen could not be fetched. Reload the page once you are online.');
    });
  }, [isReady, load, navigator, notify]);
  return isReady;
}

/**
 * A component whose code a browser need not fetch before it shows the menu. It draws nothing until it has been loaded,
 * which in a terminal is before the app opens.
 */
export function deferred<Props extends object>(fetch: () => Promise<ComponentType<Props>>): Deferred<Props> {
  let Loaded: ComponentType<Props> | undefined;
  async function load(): Promise<void> {
    Loaded ??= await fetch();
  }
  // biome-ignore lint/correctness/noComponentHookFactories: `deferred` is called once, at the top of a module.
  function Component(props: Props) {
    return useLoaded(Component) && Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(Component, { load, isLoaded: () => Loaded !== undefined });
}

/** Loads those of the components that are deferred. */
export function loadDeferred(components: readonly object[]): Promise<unknown> {
  return Promise.all(components.map((component) => (component as Partial<Deferred<never>>).load?.()));
}
