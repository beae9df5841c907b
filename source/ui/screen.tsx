import { Box } from 'ink';
import { createContext, type ReactNode, useContext } from 'react';
import type { Size } from '../terminal/port.js';
import { type Hint, Hints } from './hints.js';
import { commonKeys } from './keymap.js';
import { useActive, useSession, useTerminal } from './session.js';
import { useKeys } from './use-keys.js';
import { Words } from './words.js';

export const SMALLEST: Size = { columns: 50, rows: 16 };

/** How a replay or a live game is framed: its own keys and help, and a bar above the keys, round a game's view. */
export interface Framing {
  readonly bar: ReactNode;
  readonly hints: readonly Hint[];
  readonly topic?: string;
}

export const FramingContext = createContext<Framing | null>(null);

/** The room that a screen has for its children: all but the title, if it has one, and the keys. */
export function useRoom(title: 'titled' | 'untitled' = 'titled'): Size {
  const { columns, rows } = useTerminal('size');
  return { columns, rows: rows - 1 - (title === 'titled' ? 1 : 0) - (useContext(FramingContext) ? 1 : 0) };
}

/** Whether the terminal is large enough for a screen with these needs to be shown. */
export function useFits(needs: Size = SMALLEST): boolean {
  const { columns, rows } = useTerminal('size');
  return columns >= needs.columns && rows >= needs.rows;
}

interface Props {
  readonly title?: string;
  /** At the right of the title. */
  readonly status?: ReactNode;
  /** The screen's own keys, the most needed first. Help and Back are added. */
  readonly hints: readonly Hint[];
  /** What Back is called, where "back" would mislead. */
  readonly back?: string;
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
  const room = useRoom(title ? 'titled' : 'untitled');
  const [active, fits] = [useActive(), useFits(needs)];
  useKeys(commonKeys, { back: navigator.back, help: topic !== null && (() => openHelp(framing?.topic ?? topic)) });
  if (!active) return null;
  if (!fits) {
    return (
      <Box width={columns} height={rows} alignItems="center" justifyContent="center">
        <Words>{`This screen needs ${needs.columns}×${needs.rows}. The terminal is ${columns}×${rows}.`}</Words>
      </Box>
    );
  }
  const help: Hint[] = topic === null ? [] : [[commonKeys.help, 'help']];
  return (
    <Box flexDirection="column" width={columns} height={rows}>
      {title && (
        <Box height={1} paddingX={1} gap={2} justifyContent="space-between">
          <Box flexShrink={0}>
            <Words tone="cyan" bold>
              {title}
            </Words>
          </Box>
          <Words tone="grey" wrap="truncate">
            {status}
          </Words>
        </Box>
      )}
      <Box flexDirection="column" height={room.rows} flexShrink={0} overflowY="hidden">
        {children}
      </Box>
      {framing?.bar}
      <Box height={1} justifyContent="center">
        <Hints hints={framing?.hints ?? hints} always={[...help, [commonKeys.back, back]]} columns={columns - 1} />
      </Box>
    </Box>
  );
}
