import { readFileSync } from 'node:fs';
import { Text, useStdin, useStdout } from 'ink';
import { type ReactNode, useLayoutEffect, useReducer, useRef, useState } from 'react';
import { checkCommand, runForScreen } from './arcade/cli/embedded/run-for-screen.js';
import { currentFolder } from './arcade/cli/local/folder.js';
import { runCommand } from './arcade/cli/run-command.js';
import { checkedSize } from './arcade/headless/limits.js';
import { IN_MEMORY } from './arcade/storage/location.js';
import { openStorage } from './arcade/storage/open-storage.js';
import { LOCAL_PLAYER, type Storage } from './arcade/storage/storage.js';
import { CATALOGUE as catalogue } from './games/catalogue.js';
import { systemClock as clock } from './kit/rules/clock.js';
import { messageOf } from './kit/rules/refusal.js';
import { EmbeddedPort } from './kit/ui/stock-ink/embedded-port.js';

export interface ArcadeProps {
  /** A command line, such as `['cats', '--seed', 'a']`. None opens the menu. Nothing is stored unless it has `--data`. */
  readonly args?: readonly string[];
  /** The default is the terminal's width. */
  readonly columns?: number;
  /** The default is one less than the terminal's height, since Ink redraws a full screen with a flicker. */
  readonly rows?: number;
  /** While this is false the keys are left to the rest of the app, and a game pauses. */
  readonly isActive?: boolean;
  /** Hears the player leave, once their game is saved. It is given the error if `args` were wrong, or the app failed. */
  onExit?(error?: Error): void;
}

const FOCUS = { in: '\x1b[I', out: '\x1b[O' };
const files = {
  folder: currentFolder,
  packaged: (name: string) => readFileSync(new URL(`../${name}`, import.meta.url)),
};

/** Runs a command line until the player leaves or `stop` aborts, and then closes whatever it stored in. */
async function play(args: readonly string[], port: EmbeddedPort, stop: AbortSignal): Promise<void> {
  checkCommand(args);
  checkedSize(port.size.columns, port.size.rows);
  const storages: Storage[] = [];
  const venue = (location = IN_MEMORY) => {
    const storage = openStorage({ location, clock, workerUrl: new URL('./storage-worker.js', import.meta.url) });
    storages.push(storage);
    return { clock, random: Math.random, files, catalogue, storage, player: LOCAL_PLAYER };
  };
  // Ink takes every terminal to know Unicode, and so the rest of the environment has no say in the picture.
  const env = { COLORFGBG: process.env.COLORFGBG };
  const hasShown = () => port.renderer.hasMounted || stop.aborted;
  try {
    await runForScreen(args, { env, port, stop, files, catalogue, venue, run: runCommand, hasShown });
  } finally {
    await Promise.all(storages.map((storage) => storage.close()));
  }
}

function Visit({ args = [], columns: givenColumns, rows: givenRows, isActive = true, onExit }: ArcadeProps) {
  const { stdin, setRawMode, isRawModeSupported } = useStdin();
  const { stdout } = useStdout();
  const size = { columns: givenColumns ?? stdout.columns ?? 80, rows: givenRows ?? (stdout.rows ?? 25) - 1 };
  const [shown, show] = useState<ReactNode>(null);
  const port = useRef<EmbeddedPort>(null);
  const latest = useRef({ args, size, onExit });
  useLayoutEffect(() => {
    latest.current = { args, size, onExit };
    port.current?.resize(size);
  });

  // When the terminal is resized, Ink lays its tree out again but renders no component.
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    stdout.on('resize', rerender);
    return () => void stdout.off('resize', rerender);
  }, [stdout]);

  useLayoutEffect(() => {
    const unmounted = new AbortController();
    const { signal } = unmounted;
    const exit = (error?: Error) => {
      if (signal.aborted) return;
      if (error) show(<Text color="red">{error.message}</Text>);
      latest.current.onExit?.(error);
    };
    port.current = new EmbeddedPort(latest.current.size, clock, (element) => signal.aborted || show(element));
    play(latest.current.args, port.current, signal).then(
      () => exit(),
      (cause: unknown) => exit(new Error(`<Arcade>: ${messageOf(cause)}`, { cause })),
    );
    return () => unmounted.abort();
  }, []);

  // Ink reads the keys. They are taken as it read them, since `useInput` has no name for some of the keypad's.
  useLayoutEffect(() => {
    const type = port.current?.type;
    if (!isActive || !isRawModeSupported || !type) return;
    setRawMode(true);
    stdin.on('data', type);
    type(FOCUS.in);
    return () => {
      type(FOCUS.out);
      stdin.off('data', type);
      setRawMode(false);
    };
  }, [isActive, isRawModeSupported, setRawMode, stdin]);

  return shown;
}

/** The arcade as a part of your own Ink app. Other `args` start it afresh. */
export function Arcade(props: ArcadeProps): ReactNode {
  return <Visit key={JSON.stringify(props.args)} {...props} />;
}
