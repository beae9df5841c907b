import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Clock } from '../rules/clock.js';
import type { ReadonlyStore } from '../rules/store.js';
import type { Display } from '../terminal/display.js';
import type { Rhythm } from '../terminal/input/rhythm.js';
import type { MouseMode, TerminalState } from '../terminal/terminal.js';
import type { BrowserPage } from './browser/browser-page.js';
import type { InputRouter } from './input-router.js';
import type { Navigator } from './navigator.js';
import type { Settings } from './settings.js';

/** One player's terminal, as views see it. Nothing here is shared with another player. */
export interface Session {
  readonly clock: Clock;
  readonly terminal: ReadonlyStore<TerminalState>;
  readonly display: Pick<Display, 'add' | 'redraw' | 'ring' | 'link'>;
  readonly input: InputRouter;
  readonly rhythm: Rhythm;
  readonly navigator: Navigator;
  readonly settings: ReadonlyStore<Settings>;
  /** Only in a browser. */
  readonly page?: BrowserPage;
  /** For `useMemory`. */
  readonly memories: Map<object, unknown>;
  changeSettings(patch: Partial<Settings>): void;
  setMouse(mode: MouseMode): void;
  /** Opens help at the topic of that id, or at the first. */
  openHelp(topic?: string): void;
  /** Shows a message over whatever screen is open, until a key is pressed. */
  notify(message: string): void;
  /** Copies the lines for a friend, followed by the ways to run the command of these words, and shows what it copied. */
  share(lines: readonly string[], words: readonly string[] | null): void;
}

export const SessionContext = createContext<Session | null>(null);

/** Whether a screen is the one on top. */
export const ActiveContext = createContext(true);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('a view was rendered outside a session');
  return session;
}

export function useActive(): boolean {
  return useContext(ActiveContext);
}

export function useTerminal<Key extends keyof TerminalState>(key: Key): TerminalState[Key] {
  return useStore(useSession().terminal, (state) => state[key]);
}

export function useSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return useStore(useSession().settings, (settings) => settings[key]);
}
