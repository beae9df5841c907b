import { Box } from 'ink';
import { createContext, type ReactNode, useContext, useLayoutEffect, useMemo } from 'react';
import type { Size } from '../terminal/port.js';
import { useTouch } from './browser/use-touch.js';
import { cut } from './fitted.js';
import { type Hint, HintLine, useButtonsOf, useTap } from './hints.js';
import { type Action, commonKeys, keyName, keysOf } from './keymap.js';
import { useActive, useSession, useSetting, useTerminal } from './session.js';
import { TooSmall } from './too-small.js';
import { useKeys, useMouse } from './use-keys.js';
import { Words } from './words.js';

export const SMALLEST: Size = { columns: 40, rows: 12 };

/** A terminal narrower than this is likely a phone's, which has letters and no Esc. */
const NARROW_COLUMNS = 60;

/** In a shorter row of keys, the count of watchers would push out the way back. */
const AUDIENCE_COLUMNS = 30;

/** How a replay or a live game is framed: its own keys and help, and a bar above the keys, around a game's view. */
export interface Framing {
  readonly bar: ReactNode;
  /** The bar's height, if it is more than one row. */
  readonly barRows?: number;
  /** Given where there is no row to spare: the bar then takes so many columns of the keys' row. */
  readonly barColumns?: number;
  /** In place of the screen's own. */
  readonly hints?: readonly Hint[];
  /** After the screen's own. */
  readonly moreHints?: readonly Hint[];
  readonly topic?: string;
}

export const FramingContext = createContext<Framing | null>(null);

/** How many are watching the player's game. A client that is cut off from its server has no way to know. */
export type Audience = number | 'offline';

/** It is shown among the keys, where it covers no part of the game. */
export const AudienceContext = createContext<Audience>(0);

const audienceHint = (audience: Audience): Hint =>
  audience === 'offline' ? ['!', 'offline'] : [String(audience), 'watching'];

/** The `barColumns` of a bar that should cost a game no row on the lowest terminal. */
export function useBarColumns(): number | undefined {
  const { columns, rows } = useTerminal('size');
  return !useTouch() && rows <= SMALLEST.rows ? columns >> 1 : undefined;
}

/** The size that a screen has for its children: all but the title, if it has one, and the keys. */
export function useContentSize(title: 'titled' | 'untitled' = 'titled'): Size {
  const { columns, rows } = useTerminal('size');
  const framing = useContext(FramingContext);
  const barRows = framing && !framing.barColumns ? (framing.barRows ?? 1) : 0;
  const hintRows = useTouch() ? 0 : 1;
  return { columns, rows: rows - hintRows - (title === 'titled' ? 1 : 0) - barRows };
}

/** Whether the terminal is large enough for a screen with these needs to be shown. */
export function useFits(needs: Size = SMALLEST): boolean {
  const { columns, rows } = useTerminal('size');
  return columns >= needs.columns && rows >= needs.rows;
}

/** Whether the player can see this screen: nothing covers it, and the terminal is large enough. */
export function useIsShown(): boolean {
  return [useActive(), useFits()].every(Boolean);
}

/** Takes over Back for as long as it is mounted. It goes inside `Screen`, and so hears the key first. */
export function OnBack({ does }: { does(): void }) {
  useKeys(commonKeys, { back: does });
  return null;
}

/** The hints of Help and Back. Back names its letter beside Esc, and where room is short both name only their letters. */
function useWaysOut(back: string | null, helps: boolean, narrow: boolean): Hint[] {
  const [bindings, tap] = [useSetting('keys'), useTap()];
  return useMemo(() => {
    const hint = (action: Action, does: string, both: boolean): Hint => {
      const keys = keysOf(action, bindings);
      const [first = '', letter = first] = [keys[0], keys.find((key) => /^[a-z]$/.test(key))];
      const named = narrow ? [letter] : both ? [...new Set([letter, first])] : [first];
      return [named.map(keyName).join('/'), does, () => tap(first)];
    };
    return [
      ...(helps ? [hint(commonKeys.help, 'help', false)] : []),
      ...(back === null ? [] : [hint(commonKeys.back, back, true)]),
    ];
  }, [back, helps, narrow, bindings, tap]);
}

interface BarsProps {
  readonly hints: readonly Hint[];
  readonly waysOut: readonly Hint[];
  readonly audience: Audience;
}

/** In place of the line of hints, a touch screen has buttons beside the picture. */
function TouchBars({ hints, waysOut, audience }: BarsProps) {
  const targets = useSession().page?.touch;
  const buttonsOf = useButtonsOf();
  const remarks = audience === 0 ? [] : [{ name: audience === 'offline' ? audience : `${audience} watching` }];
  useLayoutEffect(() =>
    targets?.offerBars({ actions: [...buttonsOf(hints), ...remarks], waysOut: buttonsOf(waysOut).reverse() }),
  );
  return null;
}

interface Props {
  readonly title?: string;
  /** At the right of the title. */
  readonly status?: ReactNode;
  /** The screen's own keys, the most needed first. Help and Back are added. */
  readonly hints: readonly Hint[];
  /** What Back is called, where "back" would mislead. With null there is no Back. */
  readonly back?: string | null;
  /** The help topic that belongs to this screen, or null for none. */
  readonly topic?: string | null;
  /** The smallest terminal on which the screen is usable. */
  readonly needs?: Size;
  readonly children?: ReactNode;
}

/**
 * The frame of every screen: title, keys, Help and Back. The children are unmounted while the screen is covered or
 * does not fit, so state that must last belongs above it. A child may take over Back, as a dialog does.
 */
export function Screen({ title, status, hints, back = 'back', topic, needs = SMALLEST, children }: Props) {
  const { navigator, openHelp } = useSession();
  const framing = useContext(FramingContext);
  const { columns, rows } = useTerminal('size');
  const space = useContentSize(title ? 'titled' : 'untitled');
  const [active, fits] = [useActive(), useFits(needs)];
  useKeys(commonKeys, {
    back: back !== null && navigator.back,
    help: topic !== null && (() => openHelp(framing?.topic ?? topic)),
  });
  useMouse('clicks');
  const hintColumns = columns - 1 - (framing?.barColumns ?? 0);
  const waysOut = useWaysOut(back, topic !== null, hintColumns + 1 < NARROW_COLUMNS);
  const audience = useContext(AudienceContext);
  const isTouch = useTouch();
  if (!active) return null;
  const shown = framing?.hints ?? [...hints, ...(framing?.moreHints ?? [])];
  const bars = isTouch && <TouchBars hints={fits ? shown : []} waysOut={waysOut} audience={audience} />;
  if (!fits)
    return (
      <>
        <TooSmall size={{ columns, rows }} needs={needs} />
        {bars}
      </>
    );
  return (
    <Box flexDirection="column" width={columns} height={rows}>
      {title && (
        <Box height={1} paddingX={1} gap={2} justifyContent="space-between">
          <Box flexShrink={0}>
            <Words tone="cyan" bold>
              {cut(title, columns - 2)}
            </Words>
          </Box>
          <Words tone="grey" wrap="truncate">
            {status}
          </Words>
        </Box>
      )}
      <Box flexDirection="column" height={space.rows} flexShrink={0} overflowY="hidden">
        {children}
      </Box>
      <Box flexDirection={framing?.barColumns ? 'row' : 'column'} justifyContent="space-between" flexShrink={0}>
        {framing?.bar}
        {bars || (
          <HintLine
            hints={shown}
            always={audience === 0 || hintColumns < AUDIENCE_COLUMNS ? waysOut : [audienceHint(audience), ...waysOut]}
            columns={hintColumns}
          />
        )}
      </Box>
    </Box>
  );
}
