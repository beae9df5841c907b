import type { PadButton } from '../../terminal/page-notes.js';
import { type Action, keysOf } from '../keymap.js';
import { useIsShown } from '../screen.js';
import { useSetting } from '../session.js';
import { usePageState } from './use-page-state.js';

/** A game's touch buttons, by the names of the actions whose keys they press. */
export type PadLayout<Name extends string> = Readonly<
  Partial<Record<Name, Omit<PadButton, 'name' | 'key' | 'spoken'>>>
>;

/**
 * Shows touch buttons in a browser while this screen is on top. In a terminal it does nothing. A button with no action
 * in `actions` is hidden but keeps its place, so that the others stay under the same thumb in every mode.
 */
export function usePad<Name extends string>(
  layout: PadLayout<Name>,
  actions: Partial<Record<Name, Action>> | false,
): void {
  const bindings = useSetting('keys');
  const isShown = useIsShown();
  const pad = (Object.keys(layout) as Name[]).flatMap((name) => {
    const [button, action] = [layout[name], actions ? actions[name] : undefined];
    return button
      ? {
          ...button,
          name,
          spoken: button.isStick ? undefined : action?.label,
          key: action && keysOf(action, bindings)[0],
        }
      : [];
  });
  usePageState(isShown && actions && { pad });
}
