import { Box } from 'ink';
import { memo, useCallback, useState } from 'react';
import { textWidth } from '../canvas/width.js';
import type { BarButton } from '../terminal/touch-screen.js';
import { useTouch } from './browser/use-touch.js';
import { Button, ClickArea } from './clickable.js';
import { type Action, type Bindings, commonKeys, keyName, keysOf } from './keymap.js';
import { useSession, useSetting } from './session.js';
import { Words } from './words.js';

/**
 * The keys, as actions or as fixed words such as "1-9", and what they do. A click on a hint presses its key; one in
 * fixed words can be clicked if it says what a click does.
 */
export type Hint = readonly [keys: Action | readonly Action[] | string, does: string, click?: () => void];

const GAP = 2;
/** Stands for the hints that do not fit, and turns to them when clicked. */
const MORE = ' »';

function firstKeys(actions: Action | readonly Action[], bindings: Bindings): string[] {
  return [actions].flat().flatMap((action) => keysOf(action, bindings).slice(0, 1));
}

/** The keys of a hint as they are now bound. */
export function hintKeys(keys: Hint[0], bindings: Bindings): string {
  if (typeof keys === 'string') return keys;
  const names = firstKeys(keys, bindings).map(keyName);
  return names.join(names.every((name) => '←→↑↓'.includes(name)) ? '' : '/');
}

/** The way to press and release a key on the player's behalf. */
export function useTap(): (key: string) => void {
  const { input, terminal } = useSession();
  return useCallback(
    (key) => {
      const event = { type: 'key', key, text: '', ctrl: false, alt: false, shift: false } as const;
      input.dispatch({ ...event, action: 'press' });
      if (terminal.getState().keyboard !== 'presses') input.dispatch({ ...event, action: 'release' });
    },
    [input, terminal],
  );
}

/** What a finger does on a list or a board itself, and so needs no button. */
const DIRECTIONS: readonly Action[] = [commonKeys.up, commonKeys.down, commonKeys.left, commonKeys.right];

/** Hints as a touch screen's buttons. A hint of several keys gives a button for each, and one of none is a remark. */
export function useButtonsOf(): (hints: readonly Hint[]) => BarButton[] {
  const [bindings, tap] = [useSetting('keys'), useTap()];
  const pressOf = (action: Action) => () => tap(keysOf(action, bindings)[0] ?? '');
  return (hints) =>
    hints.flatMap(([keys, does, click]): BarButton | BarButton[] => {
      if (click) return { name: does, press: click };
      if (keys === '') return { name: does };
      if (typeof keys === 'string' || (keys === commonKeys.confirm && does === 'choose')) return [];
      if ('id' in keys) return { name: does, isMain: keys === commonKeys.confirm, press: pressOf(keys) };
      return keys.flatMap((action) =>
        DIRECTIONS.includes(action) ? [] : { name: action.label, press: pressOf(action) },
      );
    });
}

/** How to speak of an action's key in "Press … again". On a touch screen there is only the button just pressed. */
export function useKeyNames(): (action: Action) => string {
  const [bindings, isTouch] = [useSetting('keys'), useTouch()];
  return (action) => (isTouch ? 'it' : hintKeys(action, bindings));
}

interface OneProps {
  readonly hint: Hint;
}

function OneHint({ hint: [keys, does, click] }: OneProps) {
  const [bindings, tap] = [useSetting('keys'), useTap()];
  const names = hintKeys(keys, bindings);
  // Of several keys, a click presses the one under it, and on the words the last.
  const press = (column: number) => {
    const choices = typeof keys === 'string' ? [] : firstKeys(keys, bindings);
    const under = names.includes('/') ? names.slice(0, column).split('/').length - 1 : column;
    const key = choices[under] ?? choices.at(-1);
    if (key) tap(key);
  };
  return (
    <ClickArea onClick={click ?? press}>
      <Words wrap="truncate">
        <Words bold>{names}</Words> <Words tone="grey">{does}</Words>
      </Words>
    </ClickArea>
  );
}

function isSameHint({ hint: before }: OneProps, { hint: now }: OneProps): boolean {
  const [old, fresh] = [before.flat(), now.flat()];
  return old.length === fresh.length && old.every((part, index) => part === fresh[index]);
}

/** Hints are made anew on each render and seldom change, and they are half of what a game's screen renders. */
const SteadyHint = memo(OneHint, isSameHint);

const showHint = (hint: Hint) => <SteadyHint key={hint[1]} hint={hint} />;

function HintButtons({ hints }: { readonly hints: readonly Hint[] }) {
  return (
    <Box flexWrap="wrap" flexShrink={0} justifyContent="center">
      {useButtonsOf()(hints).map(
        ({ name, isMain, press }) =>
          press && (
            <Button key={name} paddingX={1} minWidth={6} onClick={press}>
              <Words bold tone={isMain ? 'yellow' : 'plain'}>
                {name}
              </Words>
            </Button>
          ),
      )}
    </Box>
  );
}

/** Hints in a dialog or on a page, on as many lines as they need. */
export function Hints({ hints }: { readonly hints: readonly Hint[] }) {
  if (useTouch()) return <HintButtons hints={hints} />;
  return (
    <Box columnGap={GAP} flexWrap="wrap" flexShrink={0}>
      {hints.map(showHint)}
    </Box>
  );
}

interface LineProps {
  readonly hints: readonly Hint[];
  /** Shown after as many of `hints` as fit. */
  readonly always: readonly Hint[];
  readonly columns: number;
}

/** Hints on one line. The mouse can turn to those that do not fit. */
export function HintLine({ hints, always, columns }: LineProps) {
  const bindings = useSetting('keys');
  const widthOf = (some: readonly Hint[]) =>
    some.reduce((sum, [keys, does]) => sum + textWidth(`${hintKeys(keys, bindings)} ${does}`) + GAP, 0);
  const space = columns + GAP - widthOf(always);
  const crowded = widthOf(hints) > space;

  const subject = hints.map(([, does]) => does).join();
  const [turned, turn] = useState({ subject, to: 0 });
  const first = crowded && turned.subject === subject ? turned.to : 0;
  const shown = hints.slice(first);
  while (crowded && shown.length > 0 && widthOf(shown) + MORE.length > space) shown.pop();
  const next = first + Math.max(1, shown.length);
  return (
    <Box height={1} flexShrink={0} justifyContent="center" columnGap={GAP} overflow="hidden">
      {shown.map(showHint)}
      {crowded && (
        <ClickArea marginLeft={-GAP} onClick={() => turn({ subject, to: next < hints.length ? next : 0 })}>
          <Words tone="grey">{MORE}</Words>
        </ClickArea>
      )}
      {always.map(showHint)}
    </Box>
  );
}
